import { randomUUID } from 'node:crypto';

import {
  type AlertEvent,
  type Channel,
  InputError,
  messageOf,
  type Recipient,
  recipientsOf,
  type SendFailure,
  type Settings,
} from '@zamer/domain';
import { message } from '@zamer/messages';

import { type Attachment, ATTACHMENT_BYTES, type Parcel, type Sender } from './parcel.ts';
import { withoutSecrets } from './secrets.ts';

/** Loaded at first use, so that a process without a channel does not pay for its library. */
const SENDERS: Record<Channel, () => Promise<{ send: Sender }>> = {
  telegram: () => import('./telegram.ts'),
  webhook: () => import('./webhook.ts'),
  email: () => import('./email.ts'),
};

const ANSWER_MS = 15_000;

/** The slowest upload that is waited for. */
const BYTES_PER_MS = 100;

async function attempt(
  channel: Channel,
  parcel: Omit<Parcel, 'signal'>,
  cancel?: AbortSignal,
): Promise<SendFailure | null> {
  const { send } = await SENDERS[channel]();
  const deadlineMs = ANSWER_MS + Math.ceil((parcel.attachment?.bytes.length ?? 0) / BYTES_PER_MS);
  const deadline = AbortSignal.timeout(deadlineMs);
  try {
    return await send({ ...parcel, signal: cancel ? AbortSignal.any([deadline, cancel]) : deadline });
  } catch (error) {
    cancel?.throwIfAborted();
    // fetch says only that it failed, and keeps the reason in the cause.
    const problem = deadline.aborted
      ? message('alerts.problem.silent', { seconds: Math.round(deadlineMs / 1000) })
      : message('alerts.problem.unreachable', { cause: messageOf((error as Error).cause ?? error) });
    return { kind: 'unavailable', problem };
  }
}

export interface Sending {
  /** Left out where it is too large for the channel. The message has a link either way. */
  attachment?: Attachment | null;
  /** Rejects the call. */
  signal?: AbortSignal;
}

/** Sends one event to one recipient. Null when the service has taken it. */
export async function sendAlert(
  settings: Settings,
  { channel, address }: Recipient,
  event: AlertEvent,
  { attachment = null, signal }: Sending = {},
): Promise<SendFailure | null> {
  const fits = attachment !== null && attachment.bytes.length <= ATTACHMENT_BYTES[channel];
  const parcel = { settings, address, event, attachment: fits ? attachment : null, short: false };
  let failure = await attempt(channel, parcel, signal);
  // A relay or a mail server may have lower limits than ours. A webhook's body is the same in every repeat.
  if (failure?.kind === 'rejected' && channel !== 'webhook' && (fits || 'total' in event.data)) {
    failure = await attempt(channel, { ...parcel, attachment: null, short: true }, signal);
  }
  return failure && { ...failure, problem: withoutSecrets(failure.problem, settings) };
}

export interface Trial {
  recipient: Recipient;
  failure: SendFailure | null;
}

/** Sends a trial message to every recipient at once, whatever events it has chosen, and without the queue. */
export async function sendTrial(settings: Settings): Promise<Trial[]> {
  const recipients = recipientsOf(settings);
  if (recipients.length === 0) throw new InputError(message('alerts.noChannel'));
  const event: AlertEvent = {
    id: randomUUID(),
    timestamp: new Date().toISOString(),
    type: 'alerts.test',
    data: { trial: true },
  };
  return Promise.all(
    recipients.map(async (recipient) => ({ recipient, failure: await sendAlert(settings, recipient, event) })),
  );
}
