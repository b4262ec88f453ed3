import { once } from 'node:events';

import { expect, onTestFinished, test, vi } from 'vitest';

import { startRig } from '../../../apps/cli/test/support/rig.ts';
import { until } from '../../../apps/cli/test/support/zamer.ts';
import { connectQueues, windowViewer } from '../src/index.ts';
import { holdWindows } from '../src/windows/holder.ts';

async function stillPicture(_settings, { show, signal }) {
  show('picture');
  await once(signal, 'abort');
  return { kind: 'fault', fault: 'cancelled', detail: '' };
}

test('a window that is watched but not touched closes after three minutes, and can be opened again', async () => {
  const rig = await startRig();
  const [{ id }] = await rig.sql(
    `update proxies set quarantine_reason = 'challenge', quarantined_until = now() + interval '1 hour', challenge_url = $1
      returning id`,
    [`${rig.sandbox.url}/search`],
  );
  const link = await connectQueues(rig.db, rig.env.REDIS_URL);
  const stop = new AbortController();
  onTestFinished(() => link.close());
  const { queues } = link;
  holdWindows({ ...rig, queues, stopping: stop.signal, onClose: onTestFinished }, stillPicture);
  onTestFinished(() => stop.abort());

  const viewer = windowViewer(queues);
  await until(() => viewer.hasWorker());
  const size = { width: 400, height: 400 };
  const window = await viewer.open(id, size);
  expect(await until(async () => (await viewer.look(window, 0)).frame)).toMatchObject({ jpeg: 'picture' });

  const now = performance.now.bind(performance);
  const later = vi.spyOn(performance, 'now').mockImplementation(() => now() + 3 * 60_000);
  onTestFinished(() => later.mockRestore());
  expect(await until(async () => (await viewer.look(window, 1)).ending)).toMatchObject({ reason: 'idle' });
  expect(await viewer.open(id, size)).toMatchObject({ exitId: id });
});
