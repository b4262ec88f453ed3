import { listExits } from '@zamer/store';
import { expect, test } from 'vitest';

import { partNumbers, reported, rightAnswers } from '../../../apps/cli/test/support/answers.ts';
import { startRig } from '../../../apps/cli/test/support/rig.ts';
import { until } from '../../../apps/cli/test/support/zamer.ts';
import { serve } from '../../../apps/dashboard/test/support.ts';

const THREE = { stock: () => ({ genuine: 3 }) };
const call = (rig) => until(async () => (await rig.status()).holds.find(({ needsPerson }) => needsPerson));

test('when the last proxy is removed during a run, nothing goes direct until the dealer agrees', async () => {
  const rig = await startRig(THREE, { TOTAL_BROWSER_WORKERS: '1' });
  const { post, ask } = await serve(rig);
  const list = partNumbers(1);
  const proxy = await rig.sandbox.startProxy({ behaviour: 'blocked' });
  await rig.addProxies([proxy.line]);
  await rig.work();
  await rig.enqueue(list);
  expect(await call(rig)).toMatchObject({ message: expect.stringContaining('still blocks every usable proxy') });
  expect((await post('/proxies/direct')).status).toBe(400);

  await post(`/proxies/${(await listExits(rig.db))[0].id}/remove`);
  await post(`/proxies/${(await listExits(rig.db))[0].id}/unblock`);
  await rig.sql('update site_gates set paused_until = null, pause_reason = null, on_trial = false');
  expect(await call(rig)).toMatchObject({ reason: 'direct_not_agreed', page: '/proxies' });
  expect((await ask('/proxies')).body).toContain('action="/proxies/direct');
  const other = await rig.zamer(['check', '06E115562']);
  expect(other).toMatchObject({ status: 1, stderr: expect.stringContaining('zamer proxies direct') });
  expect(rig.sandbox.requests.filter((request) => request.proxy === null)).toEqual([]);

  expect(await rig.json(['proxies', 'direct', '--json'])).toEqual({ direct: true });
  expect(reported(await rig.finish('1'))).toEqual(rightAnswers(rig.sandbox, list));
});

test.each([
  ["the exit's", { PROXY_REQUESTS_PER_MINUTE: '24' }],
  ["the fleet's", { REQUESTS_PER_MINUTE: '24' }],
])('the loading page is passed within %s pace, and costs the exit nothing', async (_whose, pace) => {
  const rig = await startRig({ stock: () => ({ genuine: 0 }) }, pace);
  rig.sandbox.addFault({ kind: 'loadingCheck' });
  await rig.sql(`
    create table slots (at timestamptz);
    create function note_slot() returns trigger language plpgsql as $$ begin insert into slots values (new.granted_at); return new; end $$;
    create trigger note_slot after update of granted_at on site_gates for each row execute function note_slot()`);
  await rig.enqueue(['51117294477']);
  await rig.work();
  await rig.finish();

  expect(rig.sandbox.requests.slice(0, 2).map(({ status }) => status)).toEqual([302, 200]);
  const gaps = await rig.sql('select extract(epoch from at - lag(at) over (order by at))::float8 as s from slots');
  expect(gaps).toHaveLength(rig.sandbox.requests.length);
  expect(Math.min(...gaps.slice(1).map(({ s }) => s))).toBeGreaterThanOrEqual(2.5);
  expect(await listExits(rig.db)).toMatchObject([{ state: 'live', failures: 0, problem: null }]);
});
