import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

import { expect, test } from 'vitest';

import { InputError, parseSettings, SETTING_GROUPS } from '../src/index.ts';

test('an empty variable is unset, and switches take the usual spellings', () => {
  expect(parseSettings({ MIN_PRICE: ' ', SKIP_OBJECT_PARSING: 'True', ENABLE_PRICE_VALIDATION: '0' })).toMatchObject({
    MIN_PRICE: undefined,
    SKIP_OBJECT_PARSING: true,
    ENABLE_PRICE_VALIDATION: false,
  });
});

test.each([
  [{ MIN_PRICE: 'cheap' }, 'MIN_PRICE must be a number from 0 to 1000000000, not "cheap"'],
  [{ CATALOG_MAX_PAGES: '2.5' }, 'CATALOG_MAX_PAGES must be a whole number from 1 to 100'],
  [{ BROWSER_MODE: 'fast' }, 'BROWSER_MODE must be one of lean, full'],
  [{ AVITO_BASE_URL: 'avito' }, 'AVITO_BASE_URL must be an address'],
  [{ SEARCH_PATH: '//elsewhere' }, 'SEARCH_PATH must be a path'],
  [{ REDIS_URL: 'redis://127.0.0.1' }, 'must be set together'],
  [{ ENABLE_AI_VALIDATION: 'true' }, 'needs AI_BASE_URL and AI_MODEL'],
  [{ ZAMER_LOOPBACK_ONLY: 'true' }, 'AVITO_BASE_URL must be a loopback address'],
])('%j is refused by name', (environment, message) => {
  expect(() => parseSettings(environment)).toThrow(message);
  expect(() => parseSettings(environment)).toThrow(InputError);
});

test('a bad address is not quoted, since it may hold a password', () => {
  expect(() => parseSettings({ DATABASE_URL: 'mysql://u:s3cret@127.0.0.1/db' })).toThrow(/^(?!.*s3cret).*DATABASE_URL/);
});

test('the reference page agrees with the schema (vitest -u rewrites it)', async () => {
  const page = fileURLToPath(new URL('../../../docs/settings.md', import.meta.url));
  const [introduction] = readFileSync(page, 'utf8').split(/^(?=## )/m);
  const defaults = parseSettings({});
  const sections = Object.entries(SETTING_GROUPS).map(([group, settings]) => {
    const rows = Object.entries(settings).map(([name, { description }]) => {
      const fallback = defaults[name] === undefined ? '' : `\`${defaults[name]}\``;
      return `| \`${name}\` | ${fallback} | ${description} |\n`;
    });
    return `## ${group}\n\n| Setting | Default | Meaning |\n| --- | --- | --- |\n${rows.join('')}`;
  });
  await expect(introduction + sections.join('\n')).toMatchFileSnapshot(page);
});
