import { LANGUAGES, message } from '@zamer/messages';
import { z } from 'zod';

import { parseProxyList } from './proxy-list.ts';
import { having, like } from './setting-traits.ts';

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

const EVENTS_FORMAT = message('settings.must.events', { types: EVENT_TYPES.join(', ') });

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

function isSigningKey(secret: string): boolean {
  const key = secret.replace(/^whsec_/, '');
  return z.base64().safeParse(key).success && atob(key).length >= 24 && atob(key).length <= 64;
}

export const ALERT_SETTINGS = {
  TELEGRAM_BOT_TOKEN: having(
    { saved: 'telegram', secret: true, format: message('settings.must.bot_token') },
    z
      .string()
      .regex(/^[\w:-]+$/)
      .optional()
      .describe("The bot's token, from @BotFather"),
  ),
  TELEGRAM_CHAT_IDS: having(
    { saved: 'telegram', format: message('settings.must.chats') },
    list(z.string().regex(/^(-?\d+|@\w+)(:\d+)?$/))
      .optional()
      .describe("Chat ids or `@channel` names, comma-separated. A forum's topic follows a colon"),
  ),
  TELEGRAM_API_URL: having(
    { saved: 'telegram', secret: true, receives: 'TELEGRAM_BOT_TOKEN', format: like('https://api.telegram.org') },
    root()
      .default('https://api.telegram.org')
      .describe('A relay, with `user:password@` if it asks, or a local Bot API server'),
  ),
  TELEGRAM_PROXY: having(
    { saved: 'telegram', secret: true, format: like('socks5://user:password@host:1080') },
    z
      .string()
      .refine((line) => parseProxyList(line).proxies.length === 1)
      .optional()
      .describe('An HTTP or SOCKS5 proxy for Telegram alone'),
  ),
  TELEGRAM_EVENTS: having(
    { saved: 'telegram', format: EVENTS_FORMAT },
    events().describe('`all`, `none`, or comma-separated event types'),
  ),
  WEBHOOK_URL: having(
    { saved: 'webhook', secret: true, format: like('https://example.com/hooks/zamer') },
    web().optional().describe('Takes each event as a JSON POST'),
  ),
  WEBHOOK_SECRET: having(
    { saved: 'webhook', secret: true, format: message('settings.must.base64') },
    z
      .string()
      .refine(isSigningKey)
      .optional()
      .describe('Signs each request as Standard Webhooks says: `whsec_` and 24 to 64 bytes in base64'),
  ),
  WEBHOOK_EVENTS: having({ saved: 'webhook', format: EVENTS_FORMAT }, events().describe('As `TELEGRAM_EVENTS`')),
  SMTP_HOST: having(
    { saved: 'email', receives: 'SMTP_PASSWORD', format: message('settings.must.mail_host') },
    z
      .string()
      .regex(/^[a-z\d][a-z\d.-]*(:[1-9]\d{0,3}|:[1-5]\d{4})?$/i)
      .optional()
      .describe('The mail server, such as `smtp.yandex.ru`. Port 465, unless another follows a colon'),
  ),
  SMTP_USER: having({ saved: 'email' }, z.string().optional().describe('The mailbox that signs in and sends')),
  SMTP_PASSWORD: having({ saved: 'email', secret: true }, z.string().optional().describe('Its application password')),
  SMTP_URL: having(
    { saved: 'email', secret: true, format: like('smtps://user:password@host:465') },
    z
      .url({ protocol: /^smtps?$/, hostname: /./ })
      .refine(
        (url) => [...(URL.parse(url)?.searchParams ?? [])].every((option) => SMTP_OPTION.test(option.join('='))),
        'may end only in ignoreTLS, requireTLS or tls.rejectUnauthorized, each set to true or false',
      )
      .optional()
      .describe('In place of those three: `smtps://user:password@host:465`, or `smtp://` for STARTTLS'),
  ),
  ALERT_EMAILS: having(
    { saved: 'email', format: message('settings.must.emails') },
    list(mailbox).optional().describe('Comma-separated recipients'),
  ),
  EMAIL_FROM: having(
    { saved: 'email', format: message('settings.must.email') },
    z
      .email({ pattern: z.regexes.unicodeEmail })
      .optional()
      .describe('The sender. Default: the login if that is an address, or else the first recipient'),
  ),
  EMAIL_EVENTS: having({ saved: 'email', format: EVENTS_FORMAT }, events().describe('As `TELEGRAM_EVENTS`')),
  ALERT_LANGUAGE: having(
    { saved: 'alerts' },
    z
      .enum(LANGUAGES)
      .optional()
      .describe('`en` or `ru`. Default: that of the page on which alerts were set up, or `ZAMER_LANG`'),
  ),
  ALERT_PRICE_CHANGE_PERCENT: having(
    { saved: 'alerts' },
    amount(10_000).default(10).describe('Larger moves of a confirmed price are reported'),
  ),
  ALERT_STALL_MINUTES: having(
    { saved: 'alerts' },
    amount(1e5)
      .optional()
      .describe('A standstill this long is reported. Default: 120 times `RETRY_BASE_MS`, or 10 minutes'),
  ),
  DASHBOARD_PUBLIC_URL: having(
    { saved: 'alerts', format: like('https://zamer.example.com') },
    root().optional().describe('For links. Default: the address at which it last listened'),
  ),
};

export const API_SETTINGS = {
  API_TOKEN: having(
    { saved: 'api', secret: true, format: message('settings.must.token') },
    z
      .string()
      .regex(/^[!-~]+$/)
      .optional()
      .describe('Turns on `/api/v1`, with `Authorization: Bearer`'),
  ),
};
