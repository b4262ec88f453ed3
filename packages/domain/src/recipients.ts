import { type Language, message, type Text } from '@zamer/messages';

import { chosenEvents, entriesOf, type EventType } from './alert-settings.ts';
import type { Settings } from './settings.ts';

export type Channel = 'telegram' | 'webhook' | 'email';

/** A chat, a mailbox or the webhook. It holds no secret, so it can be stored and shown. */
export interface Recipient {
  /** Outlasts a corrected token, password or webhook address, so that what waits is still delivered. */
  id: string;
  channel: Channel;
  /** A chat's id, a mailbox, or the webhook's host. */
  address: string;
  events: EventType[];
}

export const alertLanguageOf = (settings: Settings): Language => settings.ALERT_LANGUAGE ?? settings.ZAMER_LANG;

export function recipientsOf(settings: Settings): Recipient[] {
  const listed = (channel: Channel, addresses: string | undefined, events: string) =>
    entriesOf(addresses).map((address) => ({
      id: `${channel} ${address}`,
      channel,
      address,
      events: chosenEvents(events),
    }));
  const host = settings.WEBHOOK_URL && new URL(settings.WEBHOOK_URL).host;
  return [
    ...listed('telegram', settings.TELEGRAM_CHAT_IDS, settings.TELEGRAM_EVENTS),
    ...listed('webhook', host, settings.WEBHOOK_EVENTS).map((webhook) => ({ ...webhook, id: 'webhook' })),
    ...listed('email', settings.ALERT_EMAILS, settings.EMAIL_EVENTS),
  ];
}

export const recipientName = ({ channel, address }: Pick<Recipient, 'channel' | 'address'>): Text =>
  message(`alerts.recipient.${channel}`, { address });

export interface RecipientStatus extends Omit<Recipient, 'id'> {
  /** A failing one is being retried with backoff. A dead one is tried now and then, and keeps what waits. */
  state: 'working' | 'failing' | 'dead';
  waiting: number;
  deliveredAt: string | null;
  deadSince: string | null;
  nextTryAt: string | null;
  problem: Text | null;
}

export function recipientText(status: RecipientStatus): Text {
  const { state, waiting, problem } = status;
  return message(`alerts.state.${state}`, { recipient: recipientName(status), waiting, problem: problem ?? '' });
}
