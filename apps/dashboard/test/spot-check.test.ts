import { lookUp } from '@zamer/operations';
import { expect, test } from 'vitest';

import { partNumbers } from '../../cli/test/support/answers.ts';
import { startRig } from '../../cli/test/support/rig.ts';
import { openTab, serve } from './support.ts';

test('a spot check asks blindly about each market price once, corrects it, and gives the share that was genuine', async () => {
  const numbers = partNumbers(3);
  const rig = await startRig({ stock: () => ({ genuine: 3 }) });
  await rig.work();
  await rig.finish(await rig.enqueue(numbers, { SKIP_OBJECT_PARSING: 'true' }));
  const marketUrls = async () =>
    (await Promise.all(numbers.map((number) => lookUp(rig.db, number, 'en')))).map(([part]) => part.marketUrl);
  const before = await marketUrls();
  const { page, complaints } = await openTab((await serve(rig)).url);

  await page.goto('/review');
  await page.getByRole('link', { name: 'Check random adverts' }).click();
  const asked = [];
  for (const name of ['Not this part, or not genuine', 'Genuine', 'Genuine']) {
    asked.push(await page.locator('#question h2 a').getAttribute('href'));
    expect(await page.locator('#question').innerText()).not.toMatch(/calls it genuine|Marked on the site|Market/);
    await page.getByRole('button', { name: new RegExp(`^${name}`) }).click();
    await page.getByText(`of the ${asked.length} that you checked`).waitFor();
  }

  expect(new Set(asked)).toEqual(new Set(before));
  expect(new Set((await marketUrls()).filter((url) => before.includes(url)))).toEqual(new Set(asked.slice(1)));
  await page.getByText('No advert is left to check').waitFor();
  await page.goto('/review');
  expect(await page.locator('#accuracy').innerText()).toMatch(/2 of the 3 .* between 20% and 94%/);
  await page.getByRole('button', { name: 'Undo' }).last().click();
  await page.getByText('2 of the 2 that you checked').waitFor();
  expect(complaints).toEqual([]);
});
