import { render } from '@zamer/messages';
import { expect, test } from 'vitest';

import { layerSettings, SAVED_NAMES } from '../src/index.ts';

const LOCAL = { ZAMER_LOOPBACK_ONLY: 'true', AVITO_BASE_URL: 'http://127.0.0.1' };
const LLM = { ENABLE_AI_VALIDATION: 'true', AI_BASE_URL: 'https://llm.example/v1', AI_MODEL: 'm', AI_API_KEY: 'saved' };

test('the environment wins over a saved value, and a saved value over the default', () => {
  const { settings, problems } = layerSettings({ MIN_PRICE: '5' }, { MIN_PRICE: '7', CATALOG_MAX_PAGES: '2' });
  expect([settings.MIN_PRICE, settings.CATALOG_MAX_PAGES, settings.MIN_VALIDATED_ITEMS, problems]).toEqual([
    5,
    2,
    3,
    [],
  ]);
});

test('no file, program, service or guard can be saved', () => {
  // The mail server is a channel of alerts, as SMTP_URL is.
  const names = SAVED_NAMES.filter((name) => name !== 'SMTP_HOST');
  expect(
    names.filter((name) => /_(FILE|FEEDS|DIR|CERT|HOSTS?|PORT)$|^(BROWSER|ZAMER|DATABASE|REDIS|AVITO)_/.test(name)),
  ).toEqual([]);
  const { settings } = layerSettings({}, { BROWSER_PATH: 'program', DASHBOARD_PASSWORD: 'x', PROXY_FEEDS: 'file' });
  expect([settings.BROWSER_PATH, settings.DASHBOARD_PASSWORD, settings.PROXY_FEEDS]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});

test('a saved value that cannot be used is left out with what depends on it, and the rest stands', () => {
  const { settings, problems } = layerSettings(LOCAL, { ...LLM, MIN_PRICE: '7' });
  expect(settings).toMatchObject({
    AI_BASE_URL: undefined,
    AI_API_KEY: undefined,
    ENABLE_AI_VALIDATION: false,
    MIN_PRICE: 7,
  });
  expect(render(problems[0].describe(String), 'en')).toMatch(/^AI_BASE_URL must be a loopback address/);
});

test('a saved Telegram token is not sent to the default address while only loopback is allowed', () => {
  const { settings } = layerSettings(LOCAL, { TELEGRAM_BOT_TOKEN: '1:a', TELEGRAM_CHAT_IDS: '1' });
  expect(settings.TELEGRAM_BOT_TOKEN).toBeUndefined();
});

test('a secret goes only to the address that it was given with', () => {
  expect(layerSettings({ AI_API_KEY: 'from the environment' }, LLM).settings.AI_BASE_URL).toBeUndefined();
  expect(layerSettings({ AI_BASE_URL: 'https://other.example' }, LLM).settings.AI_API_KEY).toBeUndefined();
  expect(layerSettings({ AI_BASE_URL: LLM.AI_BASE_URL }, LLM).settings.AI_API_KEY).toBe('saved');
});
