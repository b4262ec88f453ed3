import {
  DELIVERY_ATTEMPTS,
  deliveryAttemptsLeft,
  deliveryBackoffMs,
  recipientsOf,
  SETTING_GROUPS,
  type Settings,
} from '@zamer/domain';
import {
  type Database,
  dropOldAlerts,
  dueDeliveries,
  ENTER_RECIPIENTS_MS,
  enterRecipients,
  wakeRecipient,
} from '@zamer/store';
import type { Queue } from 'bullmq';

const NAMES = Object.keys(SETTING_GROUPS.Alerts) as (keyof typeof SETTING_GROUPS.Alerts)[];

/** Returns a pass that tells the database of this process's recipients, when they have changed and now and then. */
export function recipientKeeper(db: Database, settings: Settings): () => Promise<void> {
  let entered = { values: '', at: -Infinity };
  return async () => {
    const values = JSON.stringify(NAMES.map((name) => settings[name]));
    const changed = values !== entered.values;
    if (!changed && performance.now() - entered.at < ENTER_RECIPIENTS_MS) return;
    const recipients = recipientsOf(settings);
    await enterRecipients(db, settings);
    if (changed) for (const { id } of recipients) await wakeRecipient(db, id);
    await dropOldAlerts(db);
    entered = { values, at: performance.now() };
  };
}

/**
 * Adds a job for the oldest delivery of each of this process's recipients. A recipient has one job at a time, which keeps
 * its messages in order and within its rate, and leaves a dead one a single slot.
 */
export async function queueDeliveries(db: Database, settings: Settings, queue: Queue): Promise<void> {
  const ids = recipientsOf(settings).map(({ id }) => id);
  const due = ids.length > 0 ? await dueDeliveries(db, ids) : [];
  for (const { recipientId, eventId, type, attempts } of due) {
    await queue.add(
      `${type} to ${recipientId}`,
      { recipientId, eventId },
      {
        deduplication: { id: recipientId },
        attempts: deliveryAttemptsLeft(attempts),
        backoff: {
          type: 'exponential',
          delay: deliveryBackoffMs(Math.min(attempts, DELIVERY_ATTEMPTS), settings.RETRY_BASE_MS),
        },
      },
    );
  }
}
