import { readFileSync } from 'node:fs';

import { render } from '@zamer/messages';
import { parse } from 'dotenv';
import { expect, test } from 'vitest';

import { environmentWarnings } from '../src/environment-warnings.ts';

const warningsOf = (text, own = {}) => environmentWarnings(text, parse(text), own).map((each) => render(each, 'en'));

test.each([
  ['PROXY_FIEL=a', /PROXY_FIEL.*mean PROXY_FILE/],
  ['dashboard_password=hunter2', /mean DASHBOARD_PASSWORD/],
  ['DASHBOARD_PASS=hunter2', /DASHBOARD_PASS .*not a setting/],
  ['HTTPS_PROXY=http://ann:hunter2@192.0.2.1:8080', /requests do not go through it/],
  ['\nDASHBOARD_PASSWORD hunter2', /line 2 .*does not set DASHBOARD_PASSWORD/],
  ['set PROXY_FILE=a', /does not set PROXY_FILE/],
  ['$env:PROXY_FILE="a"', /does not set PROXY_FILE/],
  ['РROXY_FILE=a', /does not set PROXY_FILE.*Latin/],
  ['AI_MODEL="a\nPROXY_FILE=b"', /line 2 .*does not set PROXY_FILE/],
  ['DASHBOARD_PASSWORD=hunter2#rest', /ends at its #/],
  ['DASHBOARD_PASSWORD=#hunter2', /ends at its #/],
  ['MIN_PRICE=1\nMIN_PRICE=2', /Only line 2/],
  ['METRICS_HOST=::', /without METRICS_PORT/],
  ['PRICE_FLOOR_RATIO=0.5\nENABLE_PRICE_VALIDATION=false', /because of ENABLE_PRICE_VALIDATION/],
])('%j gets one warning, which quotes no value', (text, warning) => {
  expect(warningsOf(text)).toEqual([expect.stringMatching(warning)]);
  expect(warningsOf(text).join()).not.toContain('hunter2');
});

test("a sound file gets none, with Compose's and other programs' variables in it", () => {
  const example = readFileSync(new URL('../../../.env.example', import.meta.url), 'utf8');
  expect(warningsOf(example)).toEqual([]);
  expect(warningsOf(example.replace(/^# (?=\w+=)/gm, ''))).toEqual([]);
  expect(warningsOf(' \nexport MIN_PRICE = 5 # low\nAI_API_KEY="a#b"\nNODE_ENV=production\nTZ=UTC')).toEqual([]);
});

test("a slip in the process's own variables counts unless the right name is set too", () => {
  expect(warningsOf('', { PROXY_FILES: 'a', HTTPS_PROXY: 'b' })).toEqual([expect.stringMatching(/mean PROXY_FILE\?/)]);
  expect(warningsOf('PROXY_FILE=a', { PROXY_FILES: 'a' })).toEqual([]);
});
