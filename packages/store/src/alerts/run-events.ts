import { digestsOf, type RunName } from '@zamer/domain';
import { sql } from 'kysely';

import { countOutcomes } from '../conclusions/summaries.ts';
import type { Database } from '../database.ts';
import type { Run } from '../work/runs.ts';
import { IN_USE, recordEvent } from './events.ts';
import { takeNews } from './news.ts';

/** In the transaction that ends the run, by its last row or by a cancel. */
export async function recordRunNews(trx: Database, { id, kind, name }: RunName): Promise<void> {
  // A refilter observes nothing, and a round's news waits for the day's digest.
  const news = kind === 'refilter' || kind === 'watch' ? null : await takeNews(trx, [id]);
  if (!news) return;
  for (const digest of digestsOf({ id, kind, name }, news.comparisons, news.threshold)) await recordEvent(trx, digest);
}

/** In the transaction that marks the run as finished. */
export async function recordRunEvents(trx: Database, run: Run): Promise<void> {
  const { id, kind, name, total, cards } = run;
  const { rows: recipients } = await sql`select from recipients where ${IN_USE}`.execute(trx);
  // Whoever asked for a check is waiting for it.
  if (recipients.length > 0 && kind !== 'check' && kind !== 'watch') {
    const { incomplete, ...outcomes } = await countOutcomes(trx, id);
    const data = { run: { id, kind, name, total, outcomes, incomplete, failedCards: cards.error } };
    await recordEvent(trx, { type: 'run.finished', data });
  }
  await recordRunNews(trx, run);
}
