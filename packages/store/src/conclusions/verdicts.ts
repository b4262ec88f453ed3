/** How verdicts are stored: the judgements, which appraisals share, apart from what changes with every reading. */
import { createHash } from 'node:crypto';

import { NO_MOVEMENT, type StoredVerdict, type Verdict, VERDICT_DEFAULTS } from '@zamer/domain';
import { sql } from 'kysely';

import { withoutDefaults } from '../defaults.ts';

const OF_THE_DAY = new Set([
  'appeared',
  'cardStatus',
  'readingId',
  'readAt',
  'latestViews',
  'latestViewsToday',
  ...Object.keys(NO_MOVEMENT),
]);

function split(verdicts: readonly StoredVerdict[]) {
  const judgements: object[] = [];
  const news: object[] = [];
  for (const verdict of verdicts) {
    const fields = Object.entries(verdict);
    const passing = fields.filter(([name]) => OF_THE_DAY.has(name));
    judgements.push(
      passing.length > 0 ? Object.fromEntries(fields.filter((field) => !passing.includes(field))) : verdict,
    );
    if (passing.length > 0) news.push({ itemId: verdict.itemId, ...Object.fromEntries(passing) });
  }
  return { judgements, news };
}

/** An appraisal that is about to be replaced is not `shared`, or it would leave its set behind. */
export function storedVerdicts(verdicts: readonly Verdict[], shared: boolean) {
  const stored = verdicts.map((verdict) => withoutDefaults(verdict, VERDICT_DEFAULTS) as StoredVerdict);
  if (!shared || stored.length === 0) return { setId: null, judgements: null, own: stored };
  const { judgements, news } = split(stored);
  const text = JSON.stringify(judgements);
  return { setId: createHash('sha256').update(text).digest('hex').slice(0, 32), judgements: text, own: news };
}

const setOf = (alias: string) =>
  sql`(select judgements from judgement_sets where id = ${sql.raw(alias)}.judgement_set_id)`;

/** For a query on the lasting fields of an appraisal's verdicts, such as the seller and the price. */
export const judgementsOf = (alias: string) => sql`coalesce(${setOf(alias)}, ${sql.raw(alias)}.verdicts)`;

/** Of an appraisal aliased `a`, for `joinVerdicts`. */
export const VERDICT_PARTS = sql`json_build_array(${setOf('a')}, a.verdicts)`;

export type VerdictParts = [judgements: StoredVerdict[] | null, own: StoredVerdict[]];

/** In the site's order. */
export function joinVerdicts([judgements, own]: VerdictParts): StoredVerdict[] {
  if (!judgements) return own;
  const news = new Map(own.map((verdict) => [verdict.itemId, verdict]));
  return judgements.map((judgement) => ({ ...judgement, ...news.get(judgement.itemId) }));
}
