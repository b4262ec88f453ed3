import { ATTACHMENT_BYTES, sendAlert } from '@zamer/alerts';
import { type AlertEvent, gapMs, messageOf, recipientsOf, setbackOf, type Settings } from '@zamer/domain';
import { render } from '@zamer/messages';
import {
  beginDelivery,
  type Database,
  finishDelivery,
  isTransient,
  readDashboardUrl,
  setDeliveryBack,
} from '@zamer/store';
import { DelayedError, UnrecoverableError } from 'bullmq';
import { z } from 'zod';

import type { Fleet, Processor } from '../context.ts';
import type { Workbooks } from './workbook.ts';

const keySchema = z.object({ recipientId: z.string(), eventId: z.string() });

/** Links lead to where a dashboard really listens, which a free port or another process's settings may decide. */
export async function withOwnAddress(db: Database, settings: Settings): Promise<Settings> {
  return {
    ...settings,
    DASHBOARD_PUBLIC_URL: settings.DASHBOARD_PUBLIC_URL ?? (await readDashboardUrl(db)) ?? undefined,
  };
}

/** A job sends one event to one recipient. The row goes only after the service has taken it, so a crash can only repeat it. */
export function deliveryProcessor(
  { db, settings, log, monitor }: Pick<Fleet, 'db' | 'settings' | 'log' | 'monitor'>,
  workbooks: Workbooks,
): Processor {
  async function workbookOf(event: AlertEvent) {
    try {
      return await workbooks.of(event);
    } catch (error) {
      if (isTransient(error)) throw error;
      log.warn({ event: event.id }, `the alert goes without its workbook: ${messageOf(error)}`);
      return null;
    }
  }

  return async (job, token, signal) => {
    const key = keySchema.parse(job.data);
    const recipient = recipientsOf(settings).find(({ id }) => id === key.recipientId);
    if (!recipient) return 'left for a process that has this recipient in its settings';
    const delivery = await beginDelivery(db, key, settings.JOB_LOCK_MS);
    if (!delivery) return 'already delivered';

    const { event, attempts } = delivery;
    const attachment = ATTACHMENT_BYTES[recipient.channel] > 0 ? await workbookOf(event) : null;
    const failure = await sendAlert(await withOwnAddress(db, settings), recipient, event, { attachment, signal });
    const fields = { job: job.id, event: event.id };
    if (!failure) {
      await finishDelivery(db, key, gapMs(recipient));
      monitor.countJob(job.queueName, 'done');
      log.info(fields, `${job.name}: delivered`);
      return 'delivered';
    }

    const setback = setbackOf(failure, attempts, settings.RETRY_BASE_MS);
    const problem = render(failure.problem, 'en');
    await setDeliveryBack(db, key, setback);
    monitor.countJob(job.queueName, setback.step === 'give_up' ? 'failed' : 'postponed');
    log[setback.step === 'give_up' && !delivery.wasDead ? 'warn' : 'info'](fields, `${job.name}: ${problem}`);
    if (setback.step === 'retry') throw new Error(problem);
    if (setback.step === 'give_up') throw new UnrecoverableError(problem);
    await job.moveToDelayed(Date.now() + setback.recipientWaitMs, token);
    throw new DelayedError();
  };
}
