import { resumeRun } from '@zamer/store';
import { expect, onTestFinished, test } from 'vitest';

import { partNumbers } from '../../../apps/cli/test/support/answers.ts';
import { startRig } from '../../../apps/cli/test/support/rig.ts';
import { until } from '../../../apps/cli/test/support/zamer.ts';
import { startMockLlm } from './review/mock-llm.ts';

const KEY = 'sk-very-secret';

async function reviewing(llmOptions = {}, settings = {}) {
  const llm = await startMockLlm({ apiKey: KEY, ...llmOptions });
  onTestFinished(() => llm.close());
  const rig = await startRig(
    { stock: () => ({ genuine: 5, used: 2 }) },
    {
      ENABLE_AI_VALIDATION: 'true',
      AI_BASE_URL: llm.baseUrl,
      AI_MODEL: 'mock',
      AI_API_KEY: KEY,
      AI_BATCH_SIZE: '3',
      ...settings,
    },
  );
  const hold = (reason) => until(async () => (await rig.status()).holds.find((each) => each.reason === reason));
  return { ...rig, llm, hold };
}

test('the model judges what the rules passed, in batches; its verdicts are cached and its tokens counted', async () => {
  let fake;
  const rig = await reviewing({ judge: ({ id }) => (id === (fake ??= id) ? 'fake' : 'keep') });
  const list = partNumbers(1);
  await rig.work();
  const [row] = await rig.finish(await rig.enqueue(list));
  expect(rig.llm.requests.map(({ listings }) => listings.length)).toEqual([3, 2]);
  const rejected = row.listings.filter(({ stage }) => stage === 'ai');
  expect(rejected.length).toBeGreaterThan(0);
  expect(rejected[0]).toMatchObject({ keep: false, reason: 'ai_fake', evidence: rejected[0].title, cardStatus: null });
  expect(row.offers).toBe(5 - rejected.length);
  expect((await rig.run()).tokens).toBe(200);

  expect(await rig.finish(await rig.enqueue(list))).toMatchObject([{ offers: row.offers }]);
  expect(rig.llm.requests).toHaveLength(2);
  expect((await rig.run()).tokens).toBe(0);
});

test('errors leave no partial verdicts, three in a row pause the stage with a reason, and it recovers unaided', async () => {
  const rig = await reviewing({}, { RETRY_BASE_MS: '150' });
  rig.llm.failNext(null);
  rig.llm.failAlways({ status: 503 });
  await rig.enqueue(partNumbers(1));
  await rig.work();
  expect(await rig.hold('review')).toMatchObject({
    message: expect.stringContaining('3 errors in a row'),
    needsPerson: false,
  });
  const [row] = await rig.report();
  expect(row).toMatchObject({ state: 'VALIDATING', outcome: 'pending', minPrice: null });
  expect(row.listings.map(({ keep }) => keep)).toEqual(Array(7).fill(null));
  rig.llm.failAlways(null);
  expect(await rig.finish()).toMatchObject([{ state: 'DONE', offers: 5 }]);
});

test('an endpoint that is down for long costs no attempt', async () => {
  const rig = await reviewing({}, { RETRY_BASE_MS: '1' });
  rig.llm.failAlways({ status: 503 });
  await rig.enqueue(partNumbers(1));
  await rig.work();
  await until(async () => (await rig.sql('select from run_articulums where misses > 7')).length);
  expect(await rig.sql('select attempts from run_articulums')).toEqual([{ attempts: 0 }]);
});

test('a 429 is waited out for its Retry-After', async () => {
  const rig = await reviewing();
  rig.llm.failNext({ status: 429, headers: { 'retry-after': '2' } });
  await rig.enqueue(partNumbers(1));
  await rig.work();
  const { nextTryAt } = await rig.hold('review');
  await until(() => rig.llm.requests.length > 1);
  expect(Date.now()).toBeGreaterThanOrEqual(Date.parse(nextTryAt));
  expect(await rig.finish()).toMatchObject([{ offers: 5 }]);
});

test('an articulum that the model always refuses fails, rather than passing unjudged', async () => {
  const rig = await reviewing({}, { RETRY_BASE_MS: '5' });
  rig.llm.failAlways({ content: null, refusal: 'No.' });
  await rig.enqueue(partNumbers(1));
  await rig.work();
  expect(await rig.finish()).toMatchObject([
    { state: 'FAILED', minPrice: null, failure: expect.stringContaining('LLM review') },
  ]);
});

test('an articulum that alone times out fails in the end, while the others are judged', async () => {
  const [slow, ...others] = partNumbers(3);
  const rig = await reviewing(
    { judge: (_, articulum) => (articulum === slow ? new Promise(() => {}) : 'keep') },
    { AI_TIMEOUT_MS: '2000', AI_BATCH_SIZE: '20', RETRY_BASE_MS: '5', SKIP_OBJECT_PARSING: 'true' },
  );
  await rig.work();
  const rows = await rig.finish(await rig.enqueue([slow, ...others]));
  expect(rows.map(({ state }) => state)).toEqual(['FAILED', ...others.map(() => 'DONE')]);
  expect(rows[0]).toMatchObject({ minPrice: null, failure: expect.stringContaining('AI_TIMEOUT_MS') });
});

test('a paused stage does not hold up a run that needs no review', async () => {
  const rig = await reviewing({ apiKey: 'another' }, { RETRY_BASE_MS: '5000', CATALOG_BUFFER_SIZE: '1' });
  await rig.enqueue(partNumbers(30));
  await rig.work();
  await rig.hold('review');
  expect(await rig.finish(await rig.enqueue(['1111111'], { ENABLE_AI_VALIDATION: 'false' }))).toMatchObject([
    { offers: 5 },
  ]);
});

test('a spent budget pauses the run until it is raised', async () => {
  const rig = await reviewing({}, { AI_TOKEN_BUDGET: '100' });
  const id = await rig.enqueue(partNumbers(1));
  await rig.work();
  expect(await rig.hold('token_budget')).toMatchObject({
    needsPerson: true,
    message: expect.stringContaining('AI_TOKEN_BUDGET'),
  });
  expect(rig.llm.requests).toHaveLength(1);
  await resumeRun(rig.db, id, 1000);
  expect(await rig.finish()).toMatchObject([{ offers: 5 }]);
  expect(rig.llm.requests).toHaveLength(2);
});

test('a bad key stops `run` with exit status 1 and is never shown; with the right key it resumes', async () => {
  const rig = await reviewing({}, { RETRY_BASE_MS: '5000' });
  rig.write('list.txt', partNumbers(1));
  const stopped = await rig.zamer(['run', 'list.txt'], { AI_API_KEY: 'sk-wrong-secret', LOG_LEVEL: 'debug' });
  expect(stopped).toMatchObject({ status: 1, stderr: expect.stringContaining('check AI_API_KEY') });
  expect(stopped.stderr).not.toContain('wrong-secret');
  expect((await rig.zamer(['status', '--lang', 'ru'])).stdout).toContain('Проверьте AI_API_KEY. Сервис ответил 401');
  expect(await rig.zamer(['run', 'list.txt'])).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('Resuming run 1'),
  });
  expect(rig.sandbox.requests.filter(({ kind }) => kind === 'search')).toHaveLength(1);
});

test('a review of what is unconfirmed sees the fields, the card and the photos, may confirm, and holds up no other part', async () => {
  const [doubtful, plain] = partNumbers(2);
  let answer;
  const asked = new Promise((resolve) => (answer = resolve));
  const llm = await startMockLlm({ judge: () => asked.then(() => 'genuine') });
  onTestFinished(() => llm.close());
  const rig = await startRig(
    { stock: (number) => (number === doubtful ? { genuine: 2, silent: 1 } : { genuine: 3 }) },
    {
      ENABLE_AI_VALIDATION: 'true',
      AI_BASE_URL: llm.baseUrl,
      AI_MODEL: 'mock',
      AI_REVIEW_SCOPE: 'unconfirmed',
      AI_PHOTOS: '1',
    },
  );
  await rig.enqueue([doubtful, plain]);
  await rig.work(undefined, { TOTAL_VALIDATION_WORKERS: '1' });
  await until(async () => llm.requests.length > 0 && (await rig.run()).states.DONE === 1);
  answer();
  const [row] = await rig.finish();

  const silent = row.listings.find(({ itemId }) => rig.sandbox.listing(itemId).nature === 'silent');
  expect(llm.requests).toMatchObject([
    { listings: [{ id: silent.itemId, text: silent.card.description, fields: {} }] },
  ]);
  expect(llm.requests[0].body.messages[1].content.at(-1)).toEqual({
    type: 'image_url',
    image_url: { url: silent.photos[0] },
  });
  expect(silent).toMatchObject({ confirmed: true, grounds: expect.stringContaining('LLM') });
  expect(row.confirmedOffers).toBe(3);
});
