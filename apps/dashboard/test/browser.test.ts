import { readFile } from 'node:fs/promises';

import { recordIncident } from '@zamer/store';
import { expect, test } from 'vitest';

import { startRig } from '../../cli/test/support/rig.ts';
import { plantEverywhere, cuttable, openTab, serve } from './support.ts';

const NUMBER = '51117294477';
const UNSOLD = '63117263231';
const stock = (number) => (number === UNSOLD ? {} : { genuine: 4, used: 1 });

test('a dealer walks from an upload to a downloaded report', async () => {
  const rig = await startRig({ stock });
  const { page, complaints } = await openTab((await serve(rig)).url);
  const list = [
    'Артикул;Название',
    `${NUMBER};Бампер`,
    `${UNSOLD};Фара`,
    '51 11 7 294 477;Повтор',
    '5,11173E+10;Испорчен',
  ];

  await page.goto('/');
  await page.getByRole('link', { name: 'Upload your first list' }).click();
  await page.locator('input[type=file]').setInputFiles(rig.write('Заказ №7.csv', list));
  await page.getByRole('button', { name: 'Check the list' }).click();
  await page.getByRole('heading', { name: 'Заказ №7.csv' }).waitFor();
  expect(await page.locator('#accepted b').allInnerTexts()).toEqual([NUMBER, UNSOLD]);
  expect(await page.locator('#duplicates b').allInnerTexts()).toEqual(['51 11 7 294 477']);
  expect(await page.locator('#rejected b').allInnerTexts()).toEqual(['5,11173E+10']);
  await page.getByRole('button', { name: 'Start measuring 2 part numbers' }).click();
  await page.getByText('No worker is running').waitFor();

  // The page catches up by itself, and keeps what is being typed.
  await page.getByRole('searchbox', { name: 'Search' }).fill('бампер');
  await rig.work();
  await page.locator('.badge.finished').waitFor();
  await page.getByRole('button', { name: 'Apply' }).click();
  await page.waitForURL(/q=/);
  expect(await page.locator('tbody b').allInnerTexts()).toEqual([NUMBER]);

  await page.getByRole('link', { name: NUMBER }).click();
  await page.locator('#history').waitFor();
  expect(await page.locator('#kept tbody tr').count()).toBe(4);
  const { evidence } = (await rig.report())[0].listings.find(({ keep }) => !keep);
  expect(await page.locator('#rejected').innerText()).toContain(evidence);
  await page.getByAltText('Kept and rejected prices').evaluate((image) => image.decode());

  await page.goBack();
  await page.getByRole('link', { name: 'Priced' }).click();
  await page.waitForURL(/outcome=priced/);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'JSON' }).click(),
  ]);
  expect(download.suggestedFilename()).toBe('zamer-run-1.json');
  const { offers, minPrice, medianPrice } = rig.sandbox.answer(NUMBER);
  expect(JSON.parse(await readFile(await download.path(), 'utf8')).articulums).toMatchObject([
    { articulum: NUMBER, offers, minPrice, medianPrice },
  ]);
  expect(complaints).toEqual([]);
});

test('Retry in Bull Board reopens a failed articulum and completes it', async () => {
  const rig = await startRig({ stock }, { RETRY_BASE_MS: '10' });
  const { url, queues } = await serve(rig);
  const mend = rig.sandbox.addFault({ kind: 'status', status: 500, when: ({ kind }) => kind === 'search' });
  await rig.enqueue([NUMBER]);
  await rig.work();
  expect(await rig.finish()).toMatchObject([{ state: 'FAILED' }]);
  await expect.poll(() => queues.catalog.getFailedCount(), { timeout: 20_000 }).toBe(1);
  mend();

  const { page, complaints } = await openTab(url);
  await page.goto('/queues/queue/catalog?status=failed');
  await page.getByText(`search ${NUMBER}`).waitFor();
  await page.getByText('attempt_limit').first().waitFor();
  // A job's buttons are icons without names.
  await page.locator('main li [data-base-ui-tooltip-trigger] button').first().click();
  await page.getByRole('button', { name: 'Confirm' }).click();

  await expect.poll(() => rig.report(), { timeout: 30_000 }).toMatchObject([{ state: 'DONE', offers: 4 }]);
  await page.getByRole('link', { name: 'Back to Zamer' }).click();
  await page.getByRole('link', { name: 'Priced 1' }).waitFor();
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
    '/',
    '/runs',
    search,
    '/runs/1/articulums/1',
    '/runs/1/items',
    '/incidents',
    '/incidents/1',
  ]) {
    await page.goto(shown);
    expect(await page.locator('body').innerText(), shown).toContain('<mark>planted');
    expect(await page.locator('mark, [href^=javascript]').count(), shown).toBe(0);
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
  await page.goto('/');
  await page.getByRole('button', { name: 'Pause' }).click();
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
