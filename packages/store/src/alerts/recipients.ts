import { createHash } from 'node:crypto';

import {
  type Channel,
  mailServerOf,
  type Recipient,
  recipientsOf,
  type RecipientStatus,
  type Settings,
} from '@zamer/domain';
import { sql } from 'kysely';

import { type Database, NOW, transact } from '../database.ts';

/** How often a process enters its recipients again. */
export const ENTER_RECIPIENTS_MS = 20_000;

/** Changes with the server that takes a channel's messages. A webhook's path is often a key, so only a hash is kept. */
function placeOf(channel: Channel, settings: Settings): string {
  const mail = mailServerOf(settings);
  const place = { telegram: '', webhook: settings.WEBHOOK_URL, email: mail && `${mail.username} ${mail.host}` }[
    channel
  ];
  return place ? createHash('sha256').update(place).digest('hex').slice(0, 16) : '';
}

export async function enterRecipients(db: Database, settings: Settings): Promise<void> {
  const priceChangePercent = settings.ALERT_PRICE_CHANGE_PERCENT;
  // A statement for each, so that two processes with lists in different orders cannot deadlock.
  for (const { id, ...recipient } of recipientsOf(settings)) {
    const values = { ...recipient, place: placeOf(recipient.channel, settings), priceChangePercent, configuredAt: NOW };
    await db
      .insertInto('recipients')
      .values({ id, ...values })
      .onConflict((conflict) =>
        conflict.column('id').doUpdateSet({
          ...values,
          // What one receiver asked for does not bind the next.
          throttledUntil: sql`case when recipients.place = excluded.place then recipients.throttled_until end`,
        }),
      )
      .execute();
  }
}

/** Ends the waits of our own making, since somebody may have mended the cause. */
export function wakeRecipient(db: Database, id: string): Promise<void> {
  return transact(db, async (trx) => {
    await trx.updateTable('recipients').set({ notBefore: null }).where('id', '=', id).execute();
    await trx.updateTable('deliveries').set({ notBefore: null }).where('recipientId', '=', id).execute();
  });
}

/** The given recipients, and those of any running process. */
export async function readRecipients(db: Database, own: Recipient[]): Promise<RecipientStatus[]> {
  const rows = await db
    .selectFrom('recipients')
    .selectAll()
    .select([
      sql<number>`(select count(*)::int from deliveries where recipient_id = recipients.id)`.as('waiting'),
      sql<Date | null>`(
        select greatest(min(coalesce(not_before, now())), recipients.not_before, throttled_until)
        from deliveries where recipient_id = recipients.id having count(*) > 0
      )`.as('nextTryAt'),
    ])
    .where(
      sql<boolean>`id = any (${own.map(({ id }) => id)}::text[])
        or configured_at > now() - ${3 * ENTER_RECIPIENTS_MS}::int * interval '1 millisecond'`,
    )
    .orderBy('id')
    .execute();
  const recipients = [...own, ...rows.filter((row) => !own.some(({ id }) => id === row.id))];
  return recipients.map(({ id, channel, address, events }) => {
    const row = rows.find((each) => each.id === id);
    const living = row?.problem ? 'failing' : 'working';
    return {
      channel,
      address,
      events,
      state: row?.deadSince ? 'dead' : living,
      waiting: row?.waiting ?? 0,
      deliveredAt: row?.deliveredAt?.toISOString() ?? null,
      deadSince: row?.deadSince?.toISOString() ?? null,
      nextTryAt: row?.nextTryAt?.toISOString() ?? null,
      problem: row?.problem ?? null,
    };
  });
}

export async function readDashboardUrl(db: Database): Promise<string | null> {
  return (await db.selectFrom('installation').select('dashboardUrl').executeTakeFirstOrThrow()).dashboardUrl;
}

export async function saveDashboardUrl(db: Database, dashboardUrl: string): Promise<void> {
  await db.updateTable('installation').set({ dashboardUrl }).execute();
}
