import { LANGUAGES } from '@zamer/messages';
import { z } from 'zod';

export const EVENT_TYPES = [
  'run.finished',
  'prices.changed',
  'own.undercut',
  'person.needed',
  'fleet.stalled',
  'fleet.resumed',
] as const;

export type EventType = (typeof EVENT_TYPES)[number];

/** The entries of a setting that holds several. */
export const entriesOf = (setting: string | undefined): string[] => [...new Set(setting?.match(/[^\s,;]+/g))];

/** The event types that a channel's `…_EVENTS` setting chooses. */
export function chosenEvents(setting: string): EventType[] {
  return EVENT_TYPES.filter((type) => setting === 'all' || entriesOf(setting).includes(type));
}

function list(entry: z.ZodType, error: string) {
  const isValid = (entries: string[]) => entries.length > 0 && entries.every((each) => entry.safeParse(each).success);
  return z.string().refine((setting) => isValid(entriesOf(setting)), error);
}

function events() {
  const error = `must be all, none, or some of ${EVENT_TYPES.join(', ')}`;
  return z.union([z.enum(['all', 'none']), list(z.enum(EVENT_TYPES), error)], { error }).default('all');
}

function amount(fallback: number, max: number) {
  const error = `must be a number from 0 to ${max}`;
  return z.coerce.number({ error }).min(0, error).max(max, error).default(fallback);
}

const web = (example: string) => z.url({ protocol: /^https?$/, error: `must be an address such as ${example}` });
const root = (example: string) => web(example).transform((url) => url.replace(/\/+$/, ''));
const mailbox = z.email({ pattern: z.regexes.unicodeEmail });

export const ALERT_SETTINGS = {
  TELEGRAM_BOT_TOKEN: z
    .string()
    .regex(/^[\w:-]+$/, 'must be the token that @BotFather gave, such as 123456:ABC-DEF')
    .optional()
    .describe("The bot's token, from @BotFather"),
  TELEGRAM_CHAT_IDS: list(z.string().regex(/^(-?\d+|@\w+)$/), 'must be chat ids or @channel names, separated by commas')
    .optional()
    .describe('Chat ids or `@channel` names, separated by commas'),
  TELEGRAM_API_URL: root('https://api.telegram.org')
    .default('https://api.telegram.org')
    .describe('A relay or a local Bot API server'),
  TELEGRAM_EVENTS: events().describe('`all`, `none`, or event types separated by commas'),
  WEBHOOK_URL: web('https://example.com/hooks/zamer').optional().describe('Takes each event as a JSON POST'),
  WEBHOOK_SECRET: z
    .string()
    .refine(
      (secret) =>
        /\S/.test(secret.replace(/^whsec_/, '')) && z.base64().safeParse(secret.replace(/^whsec_/, '')).success,
      'must be base64, with or without whsec_ before it, such as `openssl rand -base64 32` makes',
    )
    .optional()
    .describe('Signs each request as Standard Webhooks says: `whsec_` and base64'),
  WEBHOOK_EVENTS: events().describe('As `TELEGRAM_EVENTS`'),
  SMTP_URL: z
    .url({ protocol: /^smtps?$/, hostname: /./, error: 'must be an address such as smtps://user:password@host:465' })
    .optional()
    .describe('The mail server, as `smtps://user:password@host:465`, or `smtp://` for STARTTLS'),
  ALERT_EMAILS: list(mailbox, 'must be e-mail addresses, separated by commas')
    .optional()
    .describe('Recipients, separated by commas'),
  EMAIL_FROM: z
    .email({ pattern: z.regexes.unicodeEmail, error: 'must be an e-mail address' })
    .optional()
    .describe("The sender. Default: `SMTP_URL`'s user if that is an address, or else the first recipient"),
  EMAIL_EVENTS: events().describe('As `TELEGRAM_EVENTS`'),
  ALERT_LANGUAGE: z
    .enum(LANGUAGES, { error: `must be one of ${LANGUAGES.join(', ')}` })
    .default('en')
    .describe('`en` or `ru`, for messages and the attached workbook'),
  ALERT_PRICE_CHANGE_PERCENT: amount(10, 10_000).describe('A confirmed price must move by more than this to be told'),
  ALERT_STALL_MINUTES: amount(15, 1e5).describe('Work that is held for this long has stalled'),
  DASHBOARD_PUBLIC_URL: root('https://zamer.example.com')
    .optional()
    .describe('The dashboard as its readers reach it, for links. Default: `DASHBOARD_HOST` and `DASHBOARD_PORT`'),
};

export const API_SETTINGS = {
  API_TOKEN: z
    .string()
    .regex(/^[!-~]+$/, 'must be Latin letters, digits and punctuation, such as `openssl rand -hex 24` makes')
    .optional()
    .describe('Turns on `/api/v1`, with `Authorization: Bearer`'),
};
