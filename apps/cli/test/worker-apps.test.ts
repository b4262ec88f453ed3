import { readFileSync } from 'node:fs';

import { expect, test } from 'vitest';

import { partNumbers, reported, rightAnswers } from './support/answers.ts';
import { startRig } from './support/rig.ts';
import { startZamer } from './support/zamer.ts';

const compose = readFileSync(new URL('../../../docker-compose.yml', import.meta.url), 'utf8');
const PROGRAMS = [...compose.matchAll(/entrypoint: \[node, \/opt\/zamer\/dist\/(.+)\.js\]/g)].map(([, name]) => name);

test('the four programs that Compose starts measure a list between them, and stop in order', async () => {
  const rig = await startRig({ stock: () => ({ genuine: 3 }) });
  const proxy = await rig.sandbox.startProxy();
  const env = { ...rig.env, PROXY_FILE: rig.write('proxies.txt', [proxy.line]) };
  const workers = PROGRAMS.map((program) => startZamer([], env, rig.folder, program));
  const list = partNumbers(2);
  await rig.enqueue(list);
  expect(reported(await rig.finish())).toEqual(rightAnswers(rig.sandbox, list));
  expect(new Set(rig.sandbox.requests.map((request) => request.proxy))).toEqual(new Set([proxy.name]));

  for (const { child } of workers) child.kill('SIGTERM');
  const ends = await Promise.all(workers.map(({ ended }) => ended));
  expect(ends.map(({ status }) => status)).toEqual([0, 0, 0, 0]);
});

test('without services of its own, a worker app names the command to use', async () => {
  const { status, stderr } = await startZamer(
    [],
    { AVITO_BASE_URL: 'http://127.0.0.1:1', DATABASE_URL: '', REDIS_URL: '' },
    undefined,
    'card-worker',
  ).ended;
  expect([status, JSON.parse(stderr).msg]).toEqual([2, expect.stringContaining('zamer worker card')]);
});
