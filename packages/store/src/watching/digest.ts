import { dailyDigestsOf } from '@zamer/domain';
import { sql } from 'kysely';

import { recordEvent } from '../alerts/events.ts';
import { takeNews } from '../alerts/news.ts';
import { type Database, transact } from '../database.ts';

/** Tells what the rounds since the last digest found. The day's mark shares the transaction, so it is told once however many ask. */
export function recordWatchDigest(db: Database, day: string): Promise<void> {
  return transact(db, async (trx) => {
    const { rows: untold } = await sql`
      select from watch_days where day = ${day} and told_up_to is null for no key update
    `.execute(trx);
    if (untold.length === 0) return;
    const { rows: rounds } = await sql<{ id: string; name: string }>`
      select id, name from runs r where kind = 'watch' and id > (select coalesce(max(told_up_to), 0) from watch_days)
        and not exists (select from runs where kind = 'watch' and id <= r.id and finished_at is null and cancelled_at is null)
      order by id
    `.execute(trx);
    const last = rounds.at(-1);
    const news =
      last &&
      (await takeNews(
        trx,
        rounds.map(({ id }) => id),
      ));
    if (news) {
      const [digest, fallback] = dailyDigestsOf({ ...last, kind: 'watch' }, news.comparisons, news.threshold);
      if (digest) await recordEvent(trx, digest);
      if (digest && fallback) await recordEvent(trx, fallback, digest.type);
    }
    await sql`update watch_days set told_up_to = ${last?.id ?? 0} where day = ${day}`.execute(trx);
  });
}
