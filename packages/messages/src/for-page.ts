import { CATALOG } from './catalog.ts';
import type { Text } from './render.ts';

/** The same, for someone who has a browser and no terminal: each message in it that has a `page:` wording takes that. */
export function forPage(text: Text): Text {
  if (typeof text === 'string') return text;
  const worded = `page:${text.code}`;
  const params = Object.entries(text.params ?? {}).map(([name, value]) => [
    name,
    typeof value === 'object' ? forPage(value) : value,
  ]);
  return { code: Object.hasOwn(CATALOG, worded) ? worded : text.code, params: Object.fromEntries(params) } as Text;
}
