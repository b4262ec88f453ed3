import { learnSellers, lookUp, prune, reviseParts } from '@zamer/operations';
import { expect, test } from 'vitest';

import { partNumbers } from '../../../apps/cli/test/support/answers.ts';
import { startRig } from '../../../apps/cli/test/support/rig.ts';

const NUMBERS = partNumbers(8);
const NO_CARDS = { SKIP_OBJECT_PARSING: 'true' };

test("a shop's other adverts count from the next run on, and outlast a prune", async () => {
  const rig = await startRig({ stock: () => ({ genuine: 3, aftermarket: 1, silent: 1, shops: true }) });
  await rig.work();
  await rig.finish(await rig.enqueue(NUMBERS, NO_CARDS));
  const query = rig.sql;

  // The sandbox's shop of copies posts no silent advert, so one is made over to it.
  const [number] = NUMBERS;
  const { itemId } = rig.sandbox.answer(number).listings.find(({ nature }) => nature === 'silent');
  const [{ sellerId }] = await query(`
    select s ->> 'sellerId' as "sellerId" from search_pages, jsonb_array_elements(snippets) s where s ->> 'sellerName' = 'Эконом Деталь'`);
  await query(`update search_pages set snippets = (
    select jsonb_agg(case when s ->> 'itemId' = '${itemId}' then s || '{"sellerId": "${sellerId}"}' else s end)
    from jsonb_array_elements(snippets) s)`);
  async function rebuilt() {
    await query('update states set stale = true');
    await reviseParts(rig.db, null);
    const [part] = await lookUp(rig.db, number, 'en');
    return part.listings.find((listing) => listing.itemId === itemId).reason;
  }
  expect(await rebuilt()).toBeNull();

  await rig.finish(await rig.begin({ kind: 'refilter', sourceRunId: '1' }, NO_CARDS));
  expect(await rebuilt()).toBe('shop_sells_copies');
  await prune(rig.db, [{ id: '1' }]);
  expect(await rebuilt()).toBe('shop_sells_copies');

  // As an upgrade leaves it: searches, and nothing learnt from them.
  await query('delete from testimony');
  await query('insert into unheard_searches select id from searches');
  await learnSellers(rig.db);
  expect(await rebuilt()).toBeNull();
  await rig.finish(await rig.begin({ kind: 'refilter', sourceRunId: '2' }, NO_CARDS));
  expect(await rebuilt()).toBe('shop_sells_copies');

  await query(`update testimony set heard_at = heard_at - interval '200 days'`);
  await prune(rig.db, []);
  expect(await query('select from testimony')).toEqual([]);
});
