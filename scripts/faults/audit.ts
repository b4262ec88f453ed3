import { isDeepStrictEqual } from 'node:util';

import type { Answer } from '../../apps/sandbox/src/index.ts';
import type { ArticulumReport } from '../../packages/domain/src/index.ts';

/** Each query lists what must not exist once every run is finished. */
const BREACHES = {
  'A search has doubled or lost rows': `
    select run_id, position, found, count(snippet) as listings from run_articulums
      left join search_pages on search_id = any (search_ids) left join jsonb_array_elements(snippets) as snippet on true
    group by run_id, position having found <> count(snippet) or found <> count(distinct snippet -> 'itemId')`,
  'A card was stored twice': `
    select item_id from readings r where not exists (select from run_cards where reading_id = r.id)`,
  'A card is missing, or nobody asked for it': `
    select run_id, item_id from run_cards c full join (
      select distinct run_id, (verdict ->> 'itemId')::bigint as item_id
      from appraisals, jsonb_array_elements(verdicts) as verdict where verdict ? 'cardStatus'
    ) l using (run_id, item_id)
    where c.item_id is null or l.item_id is null`,
  'A tally differs from the real count': `
    select run_id, name, sum(n) as excess from (
      select run_id, name, n from run_tallies
      union all select run_id, state, -1 from run_articulums
      union all select made_by, 'pages', -pages from searches
      union all select run_id, status, -1 from run_cards
    ) t group by run_id, name having sum(n) <> 0`,
  'A load is there in part': `
    select id, lines from loads d where undoable and lines <> (select count(*) from source_lines where load_id = d.id)`,
  'A lease is stuck': 'select holder, expires_at from leases',
  'A proxy was disabled': "select id, disabled_reason from proxies where disabled_reason <> 'unagreed'",
};

export async function auditDatabase(sql: (text: string) => Promise<object[]>): Promise<string[]> {
  const problems = [];
  for (const [breach, text] of Object.entries(BREACHES)) {
    for (const row of await sql(text)) problems.push(`${breach}: ${JSON.stringify(row)}`);
  }
  return problems;
}

/** These say when a page was read, or are counted back from then. */
const CLOCK_FIELDS = new Set(['readAt', 'publishedAt', 'measuredAt', 'observedAt']);

const isTree = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

/** Every field in which two values differ, by its path. */
export function differences(actual: unknown, expected: unknown, path: string): string[] {
  if (isDeepStrictEqual(actual, expected)) return [];
  if (!isTree(actual) || !isTree(expected)) {
    return [`${path} is ${JSON.stringify(actual)}, not ${JSON.stringify(expected)}`];
  }
  return Object.keys({ ...actual, ...expected })
    .filter((key) => !CLOCK_FIELDS.has(key))
    .flatMap((key) => differences(actual[key], expected[key], `${path}.${key}`));
}

/** The part of a report that the sandbox knows the right answer to. */
export function essentials({ state, offers, sellers, minPrice, medianPrice, listings }: ArticulumReport | Answer) {
  return {
    state,
    offers,
    sellers,
    minPrice,
    medianPrice,
    listings: listings.map(({ itemId, price, keep, viewsTotal }) => ({ itemId, price, keep, viewsTotal })),
  };
}
