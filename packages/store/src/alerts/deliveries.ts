import type { AlertEvent, DeliverySetback } from '@zamer/domain';
import type { Text } from '@zamer/messages';
import { sql } from 'kysely';

import { type Database, fromNow, json, NOW, transact } from '../database.ts';

export interface DeliveryKey {
  recipientId: string;
  eventId: string;
}

export interface DueDelivery extends DeliveryKey {
  type: string;
  attempts: number;
}

/** The oldest delivery of each of these recipients that may be sent to now. */
export async function dueDeliveries(db: Database, recipientIds: string[]): Promise<DueDelivery[]> {
  const { rows } = await sql<DueDelivery>`
    select distinct on (recipient_id) recipient_id, event_id, type, attempts
    from deliveries d join recipients r on r.id = recipient_id join events e on e.id = event_id
    where recipient_id = any (${recipientIds}::text[])
      and coalesce(greatest(d.not_before, r.not_before, r.throttled_until) <= now(), true)
    order by recipient_id, event_id
  `.execute(db);
  return rows;
}

const change = (db: Database, { recipientId }: Pick<DeliveryKey, 'recipientId'>) =>
  db.updateTable('recipients').where('id', '=', recipientId);

/**
 * Null if it has been delivered. For `holdMs` the recipient is not due, so that a job which Redis forgets while it is
 * sending is not made again at once.
 */
export async function beginDelivery(db: Database, key: DeliveryKey, holdMs: number) {
  const row = await db
    .selectFrom('deliveries')
    .innerJoin('events', 'events.id', 'eventId')
    .innerJoin('recipients', 'recipients.id', 'recipientId')
    .select(['publicId', 'type', 'data', 'createdAt', 'attempts', 'deadSince'])
    .where('recipientId', '=', key.recipientId)
    .where('eventId', '=', key.eventId)
    .executeTakeFirst();
  if (!row) return null;
  await change(db, key)
    .set({ notBefore: fromNow(holdMs) })
    .execute();
  const { publicId: id, type, data, createdAt, attempts } = row;
  return {
    attempts,
    wasDead: row.deadSince !== null,
    event: { id, type, data, timestamp: createdAt.toISOString() } as AlertEvent,
  };
}

/** The service took a message, so the recipient works. */
export async function noteArrival(db: Database, recipientId: string, gapMs: number): Promise<void> {
  await change(db, { recipientId })
    .set({ deliveredAt: NOW, deadSince: null, problem: null, notBefore: null, throttledUntil: fromNow(gapMs) })
    .execute();
}

async function forget(db: Database, { recipientId, eventId }: DeliveryKey): Promise<void> {
  await db.deleteFrom('deliveries').where('recipientId', '=', recipientId).where('eventId', '=', eventId).execute();
}

/** A trial's failure is the recipient's state too. */
export async function noteFailure(db: Database, recipientId: string, problem: Text): Promise<void> {
  await change(db, { recipientId })
    .set({ problem: json(problem) })
    .execute();
}

export function finishDelivery(db: Database, key: DeliveryKey, gapMs: number): Promise<void> {
  return transact(db, async (trx) => {
    await noteArrival(trx, key.recipientId, gapMs);
    await forget(trx, key);
  });
}

export function setDeliveryBack(db: Database, key: DeliveryKey, setback: DeliverySetback): Promise<void> {
  const { step, problem, recipientWaitMs, messageWaitMs, isAsked, isLost } = setback;
  const until = fromNow(recipientWaitMs);
  return transact(db, async (trx) => {
    await change(trx, key)
      .set({ problem: json(problem), notBefore: until })
      .$if(isAsked, (update) => update.set({ throttledUntil: until }))
      .$if(step === 'give_up', (update) => update.set({ deadSince: sql`coalesce(dead_since, now())` }))
      .execute();
    if (step === 'postpone') return;
    if (isLost) return forget(trx, key);
    await trx
      .updateTable('deliveries')
      .set({ attempts: sql`attempts + 1`, notBefore: fromNow(messageWaitMs) })
      .where('recipientId', '=', key.recipientId)
      .where('eventId', '=', key.eventId)
      .execute();
  });
}
