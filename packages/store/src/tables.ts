import type { Selectable } from 'kysely';

import type { DB } from './schema.ts';

export type ProxyRow = Selectable<DB['proxies']>;

export interface Tables extends Omit<DB, 'exits'> {
  /** PostgreSQL does not say which of a view's columns may be null. */
  exits: ProxyRow & { available: boolean; live: boolean; onTrial: boolean; leased: number };
  currentParts: Pick<DB['parts'], 'id' | 'number' | 'facts'>;
}
