import { cancel, pause, resume } from '@zamer/operations';
import { expect, test } from 'vitest';

import { partNumbers } from '../../../apps/cli/test/support/answers.ts';
import { startRig } from '../../../apps/cli/test/support/rig.ts';
import { until } from '../../../apps/cli/test/support/zamer.ts';
import { serve } from '../../../apps/dashboard/test/support.ts';

const [BROKEN, SOUND] = partNumbers(2);
const FEW = { stock: () => ({ genuine: 1 }) };
const firstFailed = (queue) => until(async () => (await queue.getFailed())[0]);

test("an item's own fault is a failed attempt in BullMQ, and Bull Board retries it unless its run is cancelled", async () => {
  const rig = await startRig(FEW);
  const mend = rig.sandbox.addFault({ kind: 'status', status: 500, when: ({ articulum }) => articulum === BROKEN });
  const { link } = await rig.work();
  const { ask } = await serve(rig);
  const retry = (job) => ask(`/queues/api/queues/catalog/${job.id}/retry`, { method: 'PUT' });
  await rig.finish(await rig.enqueue([BROKEN]));
  const job = await firstFailed(link.queues.catalog);
  expect(job).toMatchObject({ attemptsMade: 5, opts: { attempts: 5, backoff: { type: 'exponential' } } });
  expect(job.failedReason).toMatch(/^Every attempt failed: .*500/);
  expect(job.stacktrace).toHaveLength(5);

  await rig.sql('update runs set cancelled_at = now()');
  expect(await retry(job)).toMatchObject({ status: 403, body: expect.stringContaining('was cancelled') });
  await ask('/queues/api/queues/catalog/retry/failed', { method: 'PUT' });
  expect(await job.getState()).toBe('failed');
  expect(await rig.report()).toMatchObject([{ outcome: 'failed' }]);

  await rig.sql('update runs set cancelled_at = null');
  mend();
  expect((await retry(job)).status).toBe(204);
  await until(async () => (await rig.report())[0].outcome === 'too_few');
});

test('a job that crashes keeps its stack, and one that is rebuilt has only the attempts that were left', async () => {
  const rig = await startRig(FEW);
  await rig.enqueue([SOUND]);
  const searching = await rig.work(['catalog']);
  await until(async () => (await rig.run()).states.CATALOG_PARSED);
  await searching.link.queues.validation.obliterate({ force: true });
  await searching.stop();
  await rig.sql(`update run_articulums set attempts = 3, search_ids = '{}'`);

  const { link } = await rig.work(['validation']);
  expect(await rig.finish()).toMatchObject([{ failure: expect.stringContaining('has no search') }]);
  const job = await firstFailed(link.queues.validation);
  expect(job).toMatchObject({ attemptsMade: 2, opts: { attempts: 2 } });
  expect(job.stacktrace).toEqual(Array(2).fill(expect.stringContaining('readCaseFile')));
});

test("a paused run's job waits and a cancelled run's fails, and neither passes for completed", async () => {
  const rig = await startRig(FEW);
  const ids = [await rig.enqueue([SOUND]), await rig.enqueue([BROKEN])];
  const searching = await rig.work(['catalog']);
  await until(async () => (await searching.link.queues.validation.getPrioritizedCount()) === 2);
  await pause(rig.db, ids[0]);
  await cancel(rig.db, ids[1]);
  const queue = (await rig.work(['validation'])).link.queues.validation;
  expect((await firstFailed(queue)).failedReason).toBe(`Run ${ids[1]} was cancelled`);
  await until(() => queue.getDelayedCount());
  expect(await queue.getCompletedCount()).toBe(0);
  await resume(rig, ids[0]);
  expect(await rig.finish(ids[0])).toMatchObject([{ outcome: 'too_few' }]);
});

test('beside a long run, the requests of a check take the next turns of the pace', async () => {
  const rig = await startRig({ stock: () => ({ genuine: 3 }) }, { REQUESTS_PER_MINUTE: '150' });
  const [urgent, ...list] = partNumbers(3000);
  await rig.enqueue(list);
  await rig.work();
  await until(() => rig.sandbox.counts.card >= 2);
  const id = await rig.begin({ kind: 'check', entries: [{ spelling: urgent, cells: [] }], columns: [] });
  const from = rig.sandbox.requests.length;
  await rig.finish(id);
  const { cardIds } = rig.sandbox.answer(urgent);
  const asked = rig.sandbox.requests.slice(from).filter(({ status }) => status !== 301);
  const isUrgent = asked.map(({ kind, articulum, itemId }) =>
    kind === 'search' ? articulum === urgent : cardIds.includes(itemId),
  );
  expect(isUrgent.filter(Boolean)).toHaveLength(4);
  const [search, firstCard, , lastCard] = isUrgent.flatMap((urgently, turn) => (urgently ? [turn] : []));
  // A turn may have been granted already. Those that pass while the search is being judged depend on the machine.
  expect(search).toBeLessThanOrEqual(2);
  expect(lastCard - firstCard).toBeLessThanOrEqual(3);
});
