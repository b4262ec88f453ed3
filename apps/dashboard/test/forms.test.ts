import { listRuns, readSavedSettings } from '@zamer/store';
import { expect, test } from 'vitest';

import { startRig } from '../../cli/test/support/rig.ts';
import { plainNumber } from '../src/query.ts';
import { choose, openTab, serve } from './support.ts';

test.each([
  ['7,5', '7.5'],
  ['1 200', '1200'],
  ['1\u00a0200,50', '1200.50'],
  ['0,125', '0.125'],
  ['−3', '-3'],
  ['1,200', '1,200'],
  ['7,5,1', '7,5,1'],
])('the typed number %s is read as %s', (typed, read) => expect(plainNumber(typed)).toBe(read));

test('what starts is what the form shows, whether or not it has been priced again', async () => {
  const rig = await startRig();
  const { url, upload, db } = await serve(rig);
  const { page, complaints } = await openTab(url);
  const list = 'Артикул;Цена;Цена со скидкой\n51117294477;900;800\n';
  await page.goto((await upload('first.csv', list)).path);
  await choose(page.locator('[name=reuse]'), '3');
  await page.waitForURL(/reuse=3/);
  await choose(page.locator('[name=cost]'), 'Цена');
  await page.locator('[data-label=Cost]', { hasText: '900' }).waitFor();
  expect(await page.locator('[name=reuse]').inputValue()).toBe('3');

  await page.route('**/column', () => {});
  await choose(page.locator('[name=cost]'), 'Цена со скидкой');
  await page.locator('#starting button.primary').click();
  await page.waitForURL('/runs/1');
  expect(await rig.sql(`select facts -> 'cost' as cost from run_articulums`)).toEqual([{ cost: 800 }]);
  expect(await listRuns(db)).toMatchObject([{ policy: { searchHours: 72 } }]);
  expect(complaints).toEqual([]);
});

test('settings save only what was changed, and lose nothing that was typed or saved meanwhile', async () => {
  const { url, db, ask } = await serve(await startRig());
  const { page, complaints } = await openTab(url);
  const saved = async () => (await readSavedSettings(db)).variables;
  const save = (group) => page.locator(`#${group}`).getByRole('button', { name: 'Save' }).click();
  await page.goto('/settings');
  await ask('/settings', {
    method: 'POST',
    headers: { 'content-type': 'application/x-www-form-urlencoded' },
    body: 'group=shop&OWN_SELLERS=Marked&DELIVERY_COST=300',
  });

  await page.locator('#MIN_SELLER_REVIEWS').fill('12');
  await page.locator('#OWN_SELLERS').fill('Typed');
  await page.locator('#SALE_FEE_PERCENT').clear();
  await page.locator('#SALE_FEE_PERCENT').pressSequentially('7,5');
  await save('shop');
  await page.getByText('Saved.').waitFor();
  expect(await saved()).toEqual({ OWN_SELLERS: 'Typed, Marked', DELIVERY_COST: '300', SALE_FEE_PERCENT: '7.5' });
  expect(await page.locator('#DELIVERY_COST').inputValue()).toBe('300');

  await page.getByRole('link', { name: 'API', exact: true }).click();
  await page.getByRole('button', { name: 'Make a new token' }).click();
  const token = await page.locator('#secret').innerText();
  await save('filter');
  await expect.poll(saved, { timeout: 20_000 }).toHaveProperty('MIN_SELLER_REVIEWS');
  await page.reload();
  expect(await saved()).toMatchObject({ API_TOKEN: token, MIN_SELLER_REVIEWS: '12' });
  expect(await page.content()).not.toContain(token);
  expect(complaints).toEqual([]);
});
