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

function list(entry: z.ZodType) {
  const isValid = (entries: string[]) => entries.length > 0 && entries.every((each) => entry.safeParse(each).success);
  return z.string().refine((setting) => isValid(entriesOf(setting)));
}

function events() {
  return z.union([z.enum(['all', 'none']), list(z.enum(EVENT_TYPES))]).default('all');
}

function amount(max: number) {
  return z.coerce.number().min(0).max(max);
}

const web = () => z.url({ protocol: /^https?$/ });
const root = () => web().transform((url) => url.replace(/\/+$/, ''));
const SMTP_OPTION = /^(ignoreTLS|requireTLS|tls\.rejectUnauthorized)=(true|false)$/;
const mailbox = z.email({ pattern: z.regexes.unicodeEmail });

export const ALERT_SETTINGS = {
  TELEGRAM_BOT_TOKEN: z
    .string()
    .regex(/^[\w:-]+$/)
    .optional()
    .describe("The bot's token, from @BotFather"),
  TELEGRAM_CHAT_IDS: list(z.string().regex(/^(-?\d+|@\w+)$/))
    .optional()
    .describe('Chat ids or `@channel` names, separated by commas'),
  TELEGRAM_API_URL: root().default('https://api.telegram.org').describe('A relay or a local Bot API server'),
  TELEGRAM_EVENTS: events().describe('`all`, `none`, or event types separated by commas'),
  WEBHOOK_URL: web().optional().describe('Takes each event as a JSON POST'),
  WEBHOOK_SECRET: z
    .string()
    .refine(
      (secret) =>
        /\S/.test(secret.replace(/^whsec_/, '')) && z.base64().safeParse(secret.replace(/^whsec_/, '')).success,
    )
    .optional()
    .describe('Signs each request as Standard Webhooks says: `whsec_` and base64'),
  WEBHOOK_EVENTS: events().describe('As `TELEGRAM_EVENTS`'),
  SMTP_URL: z
    .url({ protocol: /^smtps?$/, hostname: /./ })
    .refine(
      (url) => [...(URL.parse(url)?.searchParams ?? [])].every((option) => SMTP_OPTION.test(option.join('='))),
      'may end only in ignoreTLS, requireTLS or tls.rejectUnauthorized, each set to true or false',
    )
    .optional()
    .describe('The mail server, as `smtps://user:password@host:465`, or `smtp://` for STARTTLS'),
  ALERT_EMAILS: list(mailbox).optional().describe('Recipients, separated by commas'),
  EMAIL_FROM: z
    .email({ pattern: z.regexes.unicodeEmail })
    .optional()
    .describe("The sender. Default: `SMTP_URL`'s user if that is an address, or else the first recipient"),
  EMAIL_EVENTS: events().describe('As `TELEGRAM_EVENTS`'),
  ALERT_LANGUAGE: z.enum(LANGUAGES).default('en').describe('`en` or `ru`, for messages and the attached workbook'),
  ALERT_PRICE_CHANGE_PERCENT: amount(10_000)
    .default(10)
    .describe('A confirmed price must move by more than this to be told'),
  ALERT_STALL_MINUTES: amount(1e5)
    .optional()
    .describe(
      'Work that has stood still this long has stalled. Default: 120 times `RETRY_BASE_MS`, which is 10 minutes',
    ),
  DASHBOARD_PUBLIC_URL: root()
    .optional()
    .describe('The dashboard as its readers reach it, for links. Default: `DASHBOARD_HOST` and `DASHBOARD_PORT`'),
};

export const API_SETTINGS = {
  API_TOKEN: z
    .string()
    .regex(/^[!-~]+$/)
    .optional()
    .describe('Turns on `/api/v1`, with `Authorization: Bearer`'),
};
