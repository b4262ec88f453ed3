import { message } from '@zamer/messages';
import { z } from 'zod';

import { InputError } from './errors.ts';
import { mailServerOf } from './mail-server.ts';
import { parseProxyList } from './proxy-list.ts';
import { SETTING_GROUPS } from './setting-declarations.ts';
import { badValue, conflict, type SettingProblem } from './setting-problems.ts';
import { type Traits, traitsIn } from './setting-traits.ts';

type Groups = (typeof SETTING_GROUPS)[keyof typeof SETTING_GROUPS];

type Together<Each> = (Each extends unknown ? (each: Each) => void : never) extends (all: infer All) => void
  ? All
  : never;

const schema = z.object(Object.assign({}, ...Object.values(SETTING_GROUPS)) as Together<Groups>);

export const SETTING_SCHEMAS = schema.shape;

type Values = z.output<typeof schema>;

export type SettingName = keyof Values;

/** Settings as text by name, none of them empty. */
export type Variables = Partial<Record<SettingName, string>>;

export interface Settings extends Values {
  /** What the environment gave. Saved settings lie under it. */
  environment: Variables;
}

export const SETTING_NAMES = Object.keys(SETTING_SCHEMAS) as SettingName[];

export const traitsOf = (name: SettingName): Traits => traitsIn(SETTING_SCHEMAS[name]);

const DEFAULTS = schema.parse({});

/** Whether a person has set it. A saved value is never the default, since that is not saved. */
export const isChosen = (settings: Settings, name: SettingName): boolean =>
  name in settings.environment || settings[name] !== DEFAULTS[name];

export function isLoopbackHost(host: string): boolean {
  return /^(localhost|127(\.\d{1,3}){3}|\[?::1\]?)$/i.test(host);
}

function conflicts(settings: Values): SettingProblem[] {
  const found: SettingProblem[] = [];
  if (!settings.DATABASE_URL !== !settings.REDIS_URL) {
    found.push(conflict('settings.services_together', 'DATABASE_URL', 'REDIS_URL'));
  }
  if (settings.ENABLE_AI_VALIDATION && !(settings.AI_BASE_URL && settings.AI_MODEL)) {
    found.push(conflict('settings.needs_two', 'ENABLE_AI_VALIDATION', 'AI_BASE_URL', 'AI_MODEL'));
  }
  if (!settings.TELEGRAM_BOT_TOKEN && settings.TELEGRAM_CHAT_IDS) {
    found.push(conflict('settings.together', 'TELEGRAM_BOT_TOKEN', 'TELEGRAM_CHAT_IDS'));
  }
  const mail = mailServerOf(settings);
  const server = settings.SMTP_URL && !settings.SMTP_HOST ? 'SMTP_URL' : 'SMTP_HOST';
  if (!mail !== !settings.ALERT_EMAILS) found.push(conflict('settings.together', server, 'ALERT_EMAILS'));
  if (settings.SMTP_HOST && !settings.SMTP_USER !== !settings.SMTP_PASSWORD)
    found.push(conflict('settings.together', 'SMTP_USER', 'SMTP_PASSWORD'));
  const [proxy] = parseProxyList(settings.TELEGRAM_PROXY ?? '').proxies;
  for (const [name, host] of [
    ['SMTP_HOST', settings.SMTP_HOST && mail?.hostname],
    ['TELEGRAM_PROXY', proxy?.host],
  ] as const)
    if (settings.ZAMER_LOOPBACK_ONLY && host && !isLoopbackHost(host))
      found.push(conflict('settings.loopback_only', name));
  const telegram = settings.TELEGRAM_BOT_TOKEN ? (['TELEGRAM_API_URL'] as const) : [];
  for (const name of ['AVITO_BASE_URL', 'AI_BASE_URL', 'WEBHOOK_URL', 'SMTP_URL', ...telegram] as const) {
    const url = settings[name];
    if (settings.ZAMER_LOOPBACK_ONLY && url && !isLoopbackHost(new URL(url).hostname)) {
      found.push(conflict('settings.loopback_only', name));
    }
  }
  return found;
}

/** Every setting gets a key, so that the values can be assigned over older ones. */
export function checkSettings(variables: Variables): { values: Values } | { problems: SettingProblem[] } {
  const parsed = schema.safeParse(Object.fromEntries(SETTING_NAMES.map((name) => [name, variables[name]])));
  if (!parsed.success) {
    const faulty = new Set(parsed.error.issues.map(({ path }) => path[0] as SettingName));
    return { problems: [...faulty].map((name) => badValue(name, SETTING_SCHEMAS[name], variables[name] ?? '')) };
  }
  const problems = conflicts(parsed.data);
  return problems.length > 0 ? { problems } : { values: parsed.data };
}

/** Reads settings from environment variables. An empty variable counts as unset. */
export function parseSettings(all: Record<string, string | undefined>): Settings {
  const environment: Variables = Object.fromEntries(
    SETTING_NAMES.map((name) => [name, all[name]?.trim()] as const).filter(([, value]) => value),
  );
  const checked = checkSettings(environment);
  // On the Settings page a token is saved first, and the chats are then found with it.
  const lacksChats = environment.TELEGRAM_BOT_TOKEN && !environment.TELEGRAM_CHAT_IDS;
  if ('values' in checked && !lacksChats) return { ...checked.values, environment };
  const problems = (
    'problems' in checked
      ? checked.problems
      : [conflict('settings.together', 'TELEGRAM_BOT_TOKEN', 'TELEGRAM_CHAT_IDS')]
  )
    .map(({ describe }) => describe((name) => name))
    .reduce((first, second) => message('settings.both', { first, second }));
  throw new InputError(message('settings.bad_environment', { problems }));
}
