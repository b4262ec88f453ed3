import { type Code, message, type Text } from '@zamer/messages';
import { z } from 'zod';

import { EVENT_TYPES } from './alert-settings.ts';
import type { SettingName } from './settings.ts';

export interface SettingProblem {
  names: SettingName[];
  /** The terminal calls a setting by its name, and the dashboard by its label. */
  describe: (called: (name: SettingName) => Text) => Text;
}

export type SettingShape =
  | { kind: 'number'; min: number; max: number; whole: boolean }
  | { kind: 'choice'; values: string[] }
  | { kind: 'flag' | 'text' };

export function shapeOf(schema: z.ZodType): SettingShape {
  const { type, minimum = 0, maximum = 0, enum: values } = z.toJSONSchema(schema, { unrepresentable: 'any' });
  if (type === 'number' || type === 'integer') {
    return { kind: 'number', min: minimum, max: maximum, whole: type === 'integer' };
  }
  if (values) return { kind: 'choice', values: values.map(String) };
  return { kind: type === 'boolean' ? 'flag' : 'text' };
}

const address = (example: string) => message('settings.must.address', { example });
const events = message('settings.must.events', { types: EVENT_TYPES.join(', ') });

/** What a setting of text must look like. */
const FORMATS: Partial<Record<SettingName, Text>> = {
  DATABASE_URL: address('postgres://user:password@host:5432/zamer'),
  REDIS_URL: address('redis://:password@host:6379'),
  AVITO_BASE_URL: address('https://www.avito.ru'),
  SEARCH_PATH: message('settings.must.path'),
  AI_BASE_URL: address('http://127.0.0.1:8080/v1'),
  TELEGRAM_BOT_TOKEN: message('settings.must.bot_token'),
  TELEGRAM_CHAT_IDS: message('settings.must.chats'),
  TELEGRAM_API_URL: address('https://api.telegram.org'),
  TELEGRAM_EVENTS: events,
  WEBHOOK_URL: address('https://example.com/hooks/zamer'),
  WEBHOOK_SECRET: message('settings.must.base64'),
  WEBHOOK_EVENTS: events,
  SMTP_URL: address('smtps://user:password@host:465'),
  ALERT_EMAILS: message('settings.must.emails'),
  EMAIL_FROM: message('settings.must.email'),
  EMAIL_EVENTS: events,
  DASHBOARD_PUBLIC_URL: address('https://zamer.example.com'),
  API_TOKEN: message('settings.must.token'),
};

function ruleOf(name: SettingName, shape: SettingShape): Text {
  switch (shape.kind) {
    case 'number':
      return message(shape.whole ? 'settings.must.whole' : 'settings.must.number', { min: shape.min, max: shape.max });
    case 'choice':
      return message('settings.must.choice', { values: shape.values.join(', ') });
    case 'flag':
      return message('settings.must.flag');
    case 'text':
      return FORMATS[name] ?? message('settings.must.text');
  }
}

export function badValue(name: SettingName, schema: z.ZodType, value: string): SettingProblem {
  const rule = ruleOf(name, shapeOf(schema));
  // An address may hold a password.
  const isSecret = /_(URL|TOKEN|SECRET|KEY|PASSWORD)$/.test(name);
  return {
    names: [name],
    describe: (called) =>
      isSecret
        ? message('settings.bad_secret', { name: called(name), rule })
        : message('settings.bad_value', { name: called(name), rule, value: Array.from(value).slice(0, 80).join('') }),
  };
}

/** The message takes the settings as `a`, `b` and `c`. */
export function conflict(code: Code, ...names: SettingName[]): SettingProblem {
  return {
    names,
    describe: (called) => message(code, Object.fromEntries(names.map((name, at) => ['abc'.charAt(at), called(name)]))),
  };
}
