import { type Comparison, digestsOf } from '@zamer/domain';
import { sql } from 'kysely';

import { countOutcomes } from '../conclusions/summaries.ts';
import { judgementsOf } from '../conclusions/verdicts.ts';
import type { Database } from '../database.ts';
import type { Run } from '../work/runs.ts';
import { IN_USE, recordEvent } from './events.ts';

const figure = (of: 'a' | 'e', name: string) => sql`(${sql.raw(of)}.figures -> ${sql.lit(name)})::float8`;

const keeps = (of: 'a' | 'e', price: 'confirmedMinPrice' | 'previousConfirmedMinPrice') =>
  sql`${judgementsOf(of)} @> jsonb_build_array(jsonb_build_object('keep', true, 'unitPrice', a.figures -> ${sql.lit(price)}))`;

/** `compared` is set only for a row that was observed again in its scope. After a retry, only the retried rows are news. */
export async function readComparisons(trx: Database, runId: string): Promise<Comparison[]> {
  const [price, previousPrice] = [figure('a', 'confirmedMinPrice'), figure('a', 'previousConfirmedMinPrice')];
  const { rows } = await sql<Comparison>`
    select w.spelling as articulum, w.facts ->> 'brand' as brand,
      w.incomplete_reason is null and e.incomplete_reason is null as complete,
      ${price} as price, ${previousPrice} as previous_price, coalesce(${figure('a', 'previousOffers')}, 0) as previous_offers,
      case when ${price} > ${previousPrice} then ${keeps('a', 'previousConfirmedMinPrice')}
        when ${price} < ${previousPrice} then ${keeps('e', 'confirmedMinPrice')} end is true as same_offer,
      ${figure('a', 'ownPrice')} as own_price, ${figure('a', 'marketPrice')} as market_price,
      ${figure('e', 'ownPrice')} as previous_own_price, ${figure('a', 'previousMarketPrice')} as previous_market_price
    from appraisals a join run_articulums w using (run_id, position) left join lateral (
      select figures, judgement_set_id, verdicts, incomplete_reason from appraisals b join run_articulums using (run_id, position)
      where b.part_id = a.part_id and final and adopted and scope = a.scope and b.id <> a.id
        and figures -> 'observedAt' = a.figures -> 'previousObservedAt'
      order by b.id desc limit 1
    ) e on true
    where a.run_id = ${runId} and a.final and not a.revised and a.figures -> 'compared' = 'true' and w.state <> 'FAILED'
      and w.finished_at > (select coalesce(max(created_at), '-infinity') from events where data #>> '{run,id}' = ${runId}::bigint::text)
    order by a.position
  `.execute(trx);
  return rows;
}

/** The least move of a price, in percent, that anyone is to be told of. Null if there is nobody to tell. */
export async function readThreshold(trx: Database): Promise<number | null> {
  const { rows } = await sql<{ threshold: number | null }>`
    select min(price_change_percent) as threshold from recipients where ${IN_USE}
  `.execute(trx);
  return rows[0]?.threshold ?? null;
}

/** In the transaction that marks the run as finished. */
export async function recordRunEvents(trx: Database, { id, kind, name, total, cards }: Run): Promise<void> {
  // A round's news waits for the day's digest.
  const threshold = kind === 'watch' ? null : await readThreshold(trx);
  if (threshold === null) return;
  // The worker's connection is set up for statements that touch a few rows, and these read a whole run.
  await sql`set local enable_seqscan = on; set local plan_cache_mode = force_custom_plan`.execute(trx);
  const run = { id, kind, name };
  // A refilter judges its source's observations again, and their news has been told.
  const digests = kind === 'refilter' ? [] : digestsOf(run, await readComparisons(trx, id), threshold);
  // Whoever asked for a check is waiting for it.
  if (kind !== 'check') {
    const { incomplete, ...outcomes } = await countOutcomes(trx, id);
    const data = { run: { ...run, total, outcomes, incomplete, failedCards: cards.error } };
    await recordEvent(trx, { type: 'run.finished', data });
  }
  for (const digest of digests) await recordEvent(trx, digest);
}
