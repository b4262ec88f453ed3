import type { fieldCoverage } from '@zamer/avito';
import type { Text } from '@zamer/messages';

export type CheckName = 'postgres' | 'redis' | 'proxies' | 'browser' | 'sandbox' | 'search' | 'card';

export interface Finding {
  check: CheckName;
  /** A warning is worth knowing, but work can go ahead. */
  level: 'ok' | 'warning' | 'failure';
  detail: Text;
  /** What the parser read from a page. */
  fields?: ReturnType<typeof fieldCoverage>;
  /** A page that was not as it should be. It is the site's own markup: save it, but never show it as a page of ours. */
  html?: string;
}
