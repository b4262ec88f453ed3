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
import { message, type Text } from '@zamer/messages';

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

/** A text waits behind its workbook no longer than this. */
const LONGEST_UPLOAD_MS = 60_000;

/** Where an upload has stalled, texts go alone for this long. */
const WITHOUT_UPLOADS_MS = 3_600_000;

/** By recipient. */
const stalledAt = new Map<string, number>();

async function attempt(
  channel: Channel,
  parcel: Omit<Parcel, 'signal'>,
  cancel?: AbortSignal,
): Promise<SendFailure | null> {
  const { send } = await SENDERS[channel]();
  const uploadMs = Math.ceil((parcel.attachment?.bytes.length ?? 0) / BYTES_PER_MS);
  const deadlineMs = Math.min(ANSWER_MS + uploadMs, LONGEST_UPLOAD_MS);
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

interface Sent {
  failure: SendFailure | null;
  /** Why the text arrived without its attachment. */
  withoutFile: Text | null;
}

async function deliver(settings: Settings, recipient: Recipient, event: AlertEvent, sending: Sending): Promise<Sent> {
  const { channel, address, id } = recipient;
  const { attachment = null, signal } = sending;
  const fits = attachment !== null && attachment.bytes.length <= ATTACHMENT_BYTES[channel];
  const parcel = { settings, address, event, attachment: fits ? attachment : null, short: false };
  const hidden = (failure: SendFailure | null) =>
    failure && { ...failure, problem: withoutSecrets(failure.problem, settings) };
  const first = hidden(await attempt(channel, parcel, signal));
  // A relay or a mail server may have lower limits than ours, and a network may pass texts and choke on files.
  // A webhook's body is the same in every repeat.
  const isTooMuch = first?.kind === 'rejected' && channel !== 'webhook' && (fits || 'total' in event.data);
  const hasStalled = fits && first?.kind === 'unavailable';
  if (!first || !(isTooMuch || hasStalled)) return { failure: first, withoutFile: null };
  const failure = hidden(await attempt(channel, { ...parcel, attachment: null, short: isTooMuch }, signal));
  if (hasStalled && !failure) stalledAt.set(id, performance.now());
  return { failure, withoutFile: fits && !failure ? first.problem : null };
}

/** Sends one event to one recipient. Null when the service has taken it. */
export async function sendAlert(
  settings: Settings,
  recipient: Recipient,
  event: AlertEvent,
  sending: Sending = {},
): Promise<SendFailure | null> {
  const isStalled = performance.now() - (stalledAt.get(recipient.id) ?? -Infinity) < WITHOUT_UPLOADS_MS;
  return (await deliver(settings, recipient, event, isStalled ? { ...sending, attachment: null } : sending)).failure;
}

export interface Trial extends Sent {
  recipient: Recipient;
}

/** Larger than the 16 kB after which a throttled connection stalls. */
const TRIAL_FILE: Attachment = { name: 'zamer-trial.txt', bytes: Buffer.alloc(64_000, 'Zamer\n') };

/** Sends a trial message with a file, as a finished run has, to every recipient at once, whatever events it has chosen, and without the queue. */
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
    recipients.map(async (recipient) => {
      stalledAt.delete(recipient.id);
      return { recipient, ...(await deliver(settings, recipient, event, { attachment: TRIAL_FILE })) };
    }),
  );
}
