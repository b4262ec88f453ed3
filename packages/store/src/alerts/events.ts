import { type Episodes, type EventBody, NO_EPISODES } from '@zamer/domain';
import { sql } from 'kysely';

import { type Database, json, transact } from '../database.ts';

/** A recipient that no process has had in its settings for this long gets no new events. */
export const IN_USE = sql<boolean>`configured_at > now() - interval '1 day'`;

/** Call it in the transaction that causes the event. It goes to the recipients of this moment, and to no later one, nor to those who take `unless`. */
export async function recordEvent(trx: Database, { type, data }: EventBody, unless?: EventBody['type']): Promise<void> {
  await sql`
    with event as (insert into events (type, data) values (${type}, ${json(data)}) returning id)
    insert into deliveries (recipient_id, event_id)
    select recipients.id, event.id from recipients, event where ${type} = any (events) and ${unless ?? ''} <> all (events) and ${IN_USE}
  `.execute(trx);
}

export async function readEpisodes(db: Database): Promise<Episodes> {
  const { state } = await db.selectFrom('episodes').select('state').executeTakeFirstOrThrow();
  return { ...NO_EPISODES, ...state };
}

/** Stores what has been told together with the telling, one process at a time. */
export function updateEpisodes(
  db: Database,
  follow: (before: Episodes) => { episodes: Episodes; events: EventBody[] },
): Promise<void> {
  return transact(db, async (trx) => {
    const { state } = await trx.selectFrom('episodes').select('state').forUpdate().executeTakeFirstOrThrow();
    const { episodes, events } = follow({ ...NO_EPISODES, ...state });
    await trx
      .updateTable('episodes')
      .set({ state: json(episodes) })
      .execute();
    for (const event of events) await recordEvent(trx, event);
  });
}

/** Forgets, after thirty days, events and the recipients that were taken out of the settings. */
export async function dropOldAlerts(db: Database): Promise<void> {
  const limit = sql<Date>`now() - interval '30 days'`;
  await db.deleteFrom('recipients').where('configuredAt', '<', limit).execute();
  await db.deleteFrom('events').where('createdAt', '<', limit).execute();
}
