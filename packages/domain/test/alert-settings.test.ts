import { expect, test } from 'vitest';

import { chosenEvents, entriesOf, EVENT_TYPES, parseSettings } from '../src/index.ts';

const LOOPBACK = { ZAMER_LOOPBACK_ONLY: 'true', AVITO_BASE_URL: 'http://127.0.0.1:1' };
const TELEGRAM = { TELEGRAM_BOT_TOKEN: '1:a', TELEGRAM_CHAT_IDS: '5' };

test.each([
  [{ TELEGRAM_BOT_TOKEN: '1:a' }, 'must be set together'],
  [{ ALERT_EMAILS: 'a@example.test' }, 'must be set together'],
  [{ ...TELEGRAM, TELEGRAM_CHAT_IDS: '5, Ivan' }, 'TELEGRAM_CHAT_IDS must be chat ids'],
  [{ WEBHOOK_EVENTS: 'run.finished,run.started' }, 'WEBHOOK_EVENTS must be all, none, or some of run.finished'],
  [{ SMTP_URL: 'smtp://127.0.0.1', ALERT_EMAILS: 'ivan' }, 'ALERT_EMAILS must be e-mail addresses'],
  [{ ...LOOPBACK, ...TELEGRAM }, 'TELEGRAM_API_URL must be a loopback address'],
  [{ ...LOOPBACK, WEBHOOK_URL: 'https://example.test/' }, 'WEBHOOK_URL must be a loopback address'],
  [{ ...LOOPBACK, SMTP_URL: 'smtp://example.test', ALERT_EMAILS: 'a@example.test' }, 'SMTP_URL must be a loopback'],
])('%j is refused by name', (environment, message) => {
  expect(() => parseSettings(environment)).toThrow(message);
});

test.each(['TELEGRAM_BOT_TOKEN', 'WEBHOOK_SECRET', 'API_TOKEN'])('a bad %s is not quoted', (name) => {
  expect(() => parseSettings({ [name]: 's3cret and more' })).toThrow(new RegExp(`^(?!.*s3cret).*${name} must`));
});

test('lists take commas, semicolons and spaces, and name nobody twice', () => {
  expect(entriesOf('5, -1001;@shop 5')).toEqual(['5', '-1001', '@shop']);
  expect(chosenEvents('all')).toEqual(EVENT_TYPES);
  expect(chosenEvents('none')).toEqual([]);
  expect(chosenEvents('own.undercut, run.finished')).toEqual(['run.finished', 'own.undercut']);
});
