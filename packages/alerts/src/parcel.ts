import type { AlertEvent, Channel, SendFailure, Settings } from '@zamer/domain';

export interface Attachment {
  name: string;
  bytes: Buffer;
}

/** Telegram takes 50 MB from a bot. Mail grows by a third on its way, and most servers take 25 MB. */
export const ATTACHMENT_BYTES: Record<Channel, number> = { telegram: 49_000_000, email: 15_000_000, webhook: 0 };

/** One message to one recipient. */
export interface Parcel {
  settings: Settings;
  address: string;
  event: AlertEvent;
  attachment: Attachment | null;
  /** Leaves a digest's rows out. */
  short: boolean;
  signal: AbortSignal;
}

/** Null when the service has taken the message. Throws when it gives no answer. */
export type Sender = (parcel: Parcel) => Promise<SendFailure | null>;

const LONGEST_WAIT_SECONDS = 86_400;

/** A wait that a service asked for, kept within reason. */
export const askedWaitMs = (seconds: number) => Math.min(Math.max(seconds, 1), LONGEST_WAIT_SECONDS) * 1000;
