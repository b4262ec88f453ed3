import type { Text } from '@zamer/messages';

import type { Recipient } from '../recipients.ts';

/** Why a message did not arrive. `problem` holds no secret. */
export type SendFailure =
  | { kind: 'throttled'; problem: Text; waitMs: number }
  /** No answer, or a passing fault of the service. */
  | { kind: 'unavailable'; problem: Text }
  /** The service did not take this message, and may take others. */
  | { kind: 'rejected'; problem: Text }
  /** A wrong token or password, a blocked bot, a mailbox that does not exist: a person must mend it. */
  | { kind: 'refused'; problem: Text };

export const DELIVERY_ATTEMPTS = 6;

/** A delivery that has spent them all is given one more after each rest, for as long as it waits. */
export const deliveryAttemptsLeft = (spent: number) => Math.max(DELIVERY_ATTEMPTS - spent, 1);

export const deliveryBackoffMs = (spent: number, baseMs: number) => baseMs * 2 ** spent;

/** Telegram allows one message a second in a chat, and twenty a minute in a group or a channel. */
export function gapMs({ channel, address }: Recipient): number {
  if (channel !== 'telegram') return 0;
  return /^\d/.test(address) ? 1000 : 3000;
}

export interface DeliverySetback {
  /** What becomes of the job. Postponing spends no attempt, and giving up marks the recipient as dead. */
  step: 'postpone' | 'retry' | 'give_up';
  problem: Text;
  /** Until anything is sent to this recipient, and until this message is. */
  recipientWaitMs: number;
  messageWaitMs: number;
}

/** `spent` counts the attempts before this one. */
export function setbackOf(failure: SendFailure, spent: number, baseMs: number): DeliverySetback {
  const { problem } = failure;
  if (failure.kind === 'throttled')
    return { step: 'postpone', problem, recipientWaitMs: failure.waitMs, messageWaitMs: 0 };
  if (failure.kind !== 'refused' && deliveryAttemptsLeft(spent) > 1) {
    return { step: 'retry', problem, recipientWaitMs: deliveryBackoffMs(spent, baseMs), messageWaitMs: 0 };
  }
  const restMs = 60 * baseMs;
  // Messages keep their order through an outage, but one that is not taken must not keep back the rest.
  return failure.kind === 'rejected'
    ? { step: 'give_up', problem, recipientWaitMs: 0, messageWaitMs: restMs }
    : { step: 'give_up', problem, recipientWaitMs: restMs, messageWaitMs: 0 };
}
