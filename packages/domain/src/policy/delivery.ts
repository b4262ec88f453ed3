import type { Text } from '@zamer/messages';

import { DAY_MS } from '../demand.ts';
import type { Recipient } from '../recipients.ts';

/** Why a message did not arrive. `problem` holds no secret. */
export type SendFailure =
  | { kind: 'throttled'; problem: Text; waitMs: number }
  /** No answer, or a passing fault of the service. */
  | { kind: 'unavailable'; problem: Text }
  /** The service did not take this message, and may take others. */
  | { kind: 'rejected'; problem: Text }
  /** A wrong token or password, a blocked bot, a mailbox that does not exist: a person must mend it. */
  | { kind: 'refused'; problem: Text }
  /** A mail server takes us for spam. */
  | { kind: 'banned'; problem: Text }
  /** The receiver has said that it wants no more. */
  | { kind: 'gone'; problem: Text };

export const DELIVERY_ATTEMPTS = 6;

/** A delivery that has spent them all is given one more after each rest, for as long as it waits. */
export const deliveryAttemptsLeft = (spent: number) => Math.max(DELIVERY_ATTEMPTS - spent, 1);

export const deliveryBackoffMs = (spent: number, baseMs: number) => baseMs * 2 ** spent;

/** Telegram allows one message a second in a chat, and twenty a minute in a group or a channel. */
export function gapMs({ channel, address }: Recipient): number {
  if (channel !== 'telegram') return 0;
  return /^\d+$/.test(address) ? 1000 : 3000;
}

export interface DeliverySetback {
  /** What becomes of the job. Postponing spends no attempt, and giving up marks the recipient as dead. */
  step: 'postpone' | 'retry' | 'give_up';
  problem: Text;
  /** Until anything is sent to this recipient, and until this message is. */
  recipientWaitMs: number;
  messageWaitMs: number;
  /** The service asked for the wait, so a restart does not end it. */
  isAsked: boolean;
  /** The message will never be taken. */
  isLost: boolean;
}

/** In multiples of the first backoff: by default five minutes, six hours and a day. */
const FIRST_REST = 60;
const BAN_REST = 4320;
const LONGEST_REST = 17_280;

const FOR_GOOD_MS = 100 * 365 * DAY_MS;

/** `spent` counts the attempts before this one. */
export function setbackOf(failure: SendFailure, spent: number, baseMs: number): DeliverySetback {
  const base = { problem: failure.problem, recipientWaitMs: 0, messageWaitMs: 0, isAsked: false, isLost: false };
  const rest = (first: number) => baseMs * Math.min(first * 2 ** spent, LONGEST_REST);
  switch (failure.kind) {
    case 'throttled':
      return { ...base, step: 'postpone', recipientWaitMs: failure.waitMs, isAsked: true };
    case 'gone':
      return { ...base, step: 'give_up', recipientWaitMs: FOR_GOOD_MS, isAsked: true };
    case 'banned':
      return { ...base, step: 'give_up', recipientWaitMs: rest(BAN_REST), isAsked: true, isLost: spent >= 2 };
    case 'refused':
      return { ...base, step: 'give_up', recipientWaitMs: rest(FIRST_REST) };
    case 'unavailable':
    case 'rejected': {
      if (deliveryAttemptsLeft(spent) > 1)
        return { ...base, step: 'retry', recipientWaitMs: deliveryBackoffMs(spent, baseMs) };
      if (failure.kind === 'unavailable') return { ...base, step: 'give_up', recipientWaitMs: FIRST_REST * baseMs };
      // Messages keep their order through an outage, but one that is not taken must not keep back the rest.
      const messageWaitMs = rest(FIRST_REST / 2 ** (DELIVERY_ATTEMPTS - 1));
      return { ...base, step: 'give_up', messageWaitMs, isLost: messageWaitMs >= LONGEST_REST * baseMs };
    }
  }
}
