import { recordIncident } from '@zamer/store';
import { expect, test } from 'vitest';

import { startRig } from '../../cli/test/support/rig.ts';
import { plantEverywhere, cuttable, openTab, serve } from './support.ts';

const NUMBER = '51117294477';
const stock = () => ({ genuine: 4, used: 1 });

test('Retry in Bull Board reopens a failed articulum and completes it', async () => {
  const rig = await startRig({ stock }, { RETRY_BASE_MS: '10' });
  const { url, queues } = await serve(rig);
  const mend = rig.sandbox.addFault({ kind: 'status', status: 500, when: ({ articulum }) => articulum === NUMBER });
  await rig.enqueue([NUMBER]);
  await rig.work();
  expect(await rig.finish()).toMatchObject([{ state: 'FAILED' }]);
  await expect.poll(() => queues.catalog.getFailedCount(), { timeout: 20_000 }).toBe(1);
  mend();

  const { page, complaints } = await openTab(url);
  await page.goto('/queues/queue/catalog?status=failed');
  await page.getByText(`search ${NUMBER}`).waitFor();
  await page.getByText('Every attempt failed').first().waitFor();
  // A job's buttons are icons without names.
  await page.locator('main li [data-base-ui-tooltip-trigger] button').first().click();
  await page.getByRole('button', { name: 'Confirm' }).click();

  await expect.poll(() => rig.report(), { timeout: 30_000 }).toMatchObject([{ state: 'DONE', offers: 4 }]);
  await page.getByRole('link', { name: 'Back to Zamer' }).click();
  await page.getByRole('heading', { name: 'Today' }).waitFor();
  expect(complaints).toEqual([]);
});

test('markup from sellers, lists and saved pages stays text', async () => {
  const MARKUP = `"'><mark>planted</mark>`;
  const rig = await startRig();
  const { url, upload, post, ask } = await serve(rig);
  const { path } = await upload('<mark>planted.csv', `Артикул;x${MARKUP}\n${NUMBER};x${MARKUP}\n`);
  await post(`${path}/start`);
  await plantEverywhere(rig, MARKUP);
  const saved = `<!doctype html><html><body>${MARKUP}</body></html>`;
  await recordIncident(
    rig.db,
    { kind: 'unrecognised', exitLabel: MARKUP, url: MARKUP, status: 200, detail: MARKUP },
    saved,
  );

  const { page, complaints } = await openTab(url);
  const search = `/runs/1?q=${encodeURIComponent(MARKUP)}`;
  for (const shown of [
    path,
    '/buy',
    '/suppliers',
    '/runs',
    search,
    '/runs/1/articulums/1',
    '/runs/1/items',
    '/parts',
    `/parts/${NUMBER}`,
    '/review',
    '/sellers',
    '/incidents',
    '/incidents/1/advice',
    '/incidents/1',
  ]) {
    await page.goto(shown);
    expect(await page.locator('body').innerText(), shown).toContain('<mark>planted');
    expect(await page.locator('mark:text-is("planted"), [href^=javascript]').count(), shown).toBe(0);
  }
  expect(await ask('/incidents/1?download')).toMatchObject({
    body: saved,
    headers: {
      'content-type': 'text/plain; charset=utf-8',
      'content-disposition': 'attachment; filename=incident-1.html.txt',
    },
  });
  expect(complaints).toEqual([]);
});

test('the overview follows a pause, says which service is down, and recovers by itself', async () => {
  const rig = await startRig();
  const [postgres, redis] = await Promise.all([rig.env.DATABASE_URL, rig.env.REDIS_URL].map(cuttable));
  const dashboard = await serve(rig, { DATABASE_URL: postgres.url, REDIS_URL: redis.url });
  await rig.enqueue([NUMBER]);
  const { page } = await openTab(dashboard.url);
  await page.goto('/fleet');
  await page.getByRole('button', { name: 'Pause' }).dblclick({ delay: 150 });
  await page.getByText('This run is paused').waitFor();

  postgres.cut();
  redis.cut();
  await page.getByRole('heading', { name: 'The database is down' }).waitFor();
  expect(await dashboard.ask('/queues')).toMatchObject({
    status: 503,
    body: expect.stringContaining('Redis is not answering'),
  });

  postgres.mend();
  await page.getByText('Redis is not answering').waitFor();
  await page.getByRole('button', { name: 'Resume' }).waitFor();

  await dashboard.close();
  await page.getByText('The dashboard is not answering').waitFor();
});
