import { gunzipSync } from 'node:zlib';

import { listIncidents, readIncidentPage } from '@zamer/store';
import { expect, test } from 'vitest';

import { partNumbers, reported, rightAnswers } from '../../../apps/cli/test/support/answers.ts';
import { startRig } from '../../../apps/cli/test/support/rig.ts';
import { until } from '../../../apps/cli/test/support/zamer.ts';

const isSearch = ({ kind }) => kind === 'search';
const isCard = ({ kind }) => kind === 'card';
const stocked = (profile) => ({ stock: () => profile });
const NO_CARDS = { SKIP_OBJECT_PARSING: 'true' };

async function measure(rig, list) {
  await rig.enqueue(list);
  await rig.work();
  return rig.finish();
}

test('S1: pages without a results block are not "no listings": the fleet pauses, says why and keeps the page', async () => {
  const rig = await startRig(stocked({ genuine: 3 }), { RETRY_BASE_MS: '100' });
  const list = partNumbers(8);
  const mend = rig.sandbox.addFault({ kind: 'noResultsBlock', when: isSearch });
  await rig.enqueue(list);
  await rig.work();

  const hold = await until(async () => (await rig.status()).holds.find(({ reason }) => reason === 'markup'));
  expect(hold.message).toContain('the markup may have changed');
  expect(hold.nextTryAt).not.toBeNull();
  expect((await rig.report()).map(({ outcome }) => outcome)).toEqual(list.map(() => 'pending'));
  const [incident] = await listIncidents(rig.db);
  expect(String(await readIncidentPage(rig.db, incident.id))).toContain('<html');

  mend();
  expect(reported(await rig.finish())).toEqual(rightAnswers(rig.sandbox, list));
});

test('a few pages that are never recognised fail, though they are all the work that is left', async () => {
  const rig = await startRig(stocked({}), { RETRY_BASE_MS: '30' });
  const list = partNumbers(4);
  rig.sandbox.addFault({ kind: 'status', status: 400, when: ({ articulum }) => list.includes(articulum) });
  expect((await measure(rig, list)).map(({ state }) => state)).toEqual(list.map(() => 'FAILED'));
  const [{ memory }] = await rig.sql('select memory from site_gates');
  expect(memory.trips ?? 0).toBeLessThanOrEqual(1);
});

test('S2: blank responses now and then give the same listings as a clean run', async () => {
  const rig = await startRig();
  const list = partNumbers(14);
  rig.sandbox.addFault({ kind: 'blank', when: isSearch, every: 5 });
  expect(reported(await measure(rig, list))).toEqual(rightAnswers(rig.sandbox, list));
  expect(rig.sandbox.requests.filter(({ fault }) => fault).length).toBeGreaterThan(1);
});

test('S3: when the site claims 130, serves 100 and shifts them, nothing is doubled and the shortfall shows', async () => {
  const rig = await startRig(stocked({ genuine: 3, otherPart: 127 }), NO_CARDS);
  rig.sandbox.addFault({ kind: 'shortfall', when: isSearch });
  const [row] = await measure(rig, partNumbers(1));
  expect(row).toMatchObject({
    claimed: 130,
    incomplete: true,
    incompleteReason: 'shortfall',
    found: row.listings.length,
  });
  expect(new Set(row.listings.map(({ itemId }) => itemId)).size).toBe(row.found);
  expect(row.found).toBeGreaterThan(90);
});

test('S4: however often a search is paged and retried, page N has one address', async () => {
  const rig = await startRig(stocked({ otherPart: 600 }), { RETRY_BASE_MS: '1', CATALOG_MAX_PAGES: '12' });
  let count = 0;
  rig.sandbox.addFault({ kind: 'status', status: 503, when: () => ++count % 4 !== 0 });
  const [row] = await measure(rig, ['06E 103 404']);
  expect(row).toMatchObject({ found: 600, incomplete: false });
  expect(rig.sandbox.requests).toHaveLength(48);
  expect(new Set(rig.sandbox.requests.map(({ url }) => url).filter((url) => url.includes('404'))).size).toBe(12);
}, 120_000);

test('S5: a number that never loads, one without results and one with all filtered out are told apart', async () => {
  const stock = { 1111111: { genuine: 3 }, 2222222: { substitutes: true }, 3333333: { used: 2, aftermarket: 2 } };
  const rig = await startRig({ stock: (number) => stock[number] });
  rig.sandbox.addFault({ kind: 'reset', when: ({ articulum }) => articulum === '1111111' });
  const [never, empty, filtered] = await measure(rig, Object.keys(stock));
  expect(never).toMatchObject({ state: 'FAILED', outcome: 'failed', minPrice: null });
  expect(never.failure).toMatch(/^attempt_limit: reset/);
  expect(empty).toMatchObject({ state: 'REJECTED_BY_MIN_COUNT', outcome: 'no_results', failure: null, listings: [] });
  expect(filtered).toMatchObject({ state: 'REJECTED_BY_MIN_COUNT', outcome: 'all_filtered', found: 4, minPrice: null });
});

test('S6 and S7: late "б/у", a Latin a in "аналог" and five bait sellers leave the minimum where it is', async () => {
  const rig = await startRig(
    stocked({ price: 30_000, genuine: 5, bait: 5, usedLate: 1, analogLate: 1, usedOnCard: 1, removed: 1 }),
  );
  const list = partNumbers(1);
  const rows = await measure(rig, list);
  expect(reported(rows)).toEqual(rightAnswers(rig.sandbox, list));
  expect(rows[0].minPrice).toBeGreaterThan(20_000);
  expect(rows[0].listings.filter(({ stage }) => stage === 'card')).toHaveLength(4);
});

test('a search that the site redirects elsewhere or corrects is marked, and is not taken for the whole answer', async () => {
  const [otherQuery, otherCategory, corrected, sound] = partNumbers(4);
  const rig = await startRig(stocked({ genuine: 3 }), NO_CARDS);
  const of = (number) => (request) => request.articulum === number;
  rig.sandbox.addFault({ kind: 'redirectedSearch', query: '1234567', when: of(otherQuery) });
  rig.sandbox.addFault({ kind: 'redirectedSearch', path: '/all/avtomobili', when: of(otherCategory) });
  rig.sandbox.addFault({ kind: 'correctedSearch', query: '7654321', when: of(corrected) });
  const rows = await measure(rig, [otherQuery, otherCategory, corrected, sound]);
  expect(rows.map(({ incompleteReason }) => incompleteReason)).toEqual(['diverted', 'diverted', 'diverted', null]);
});

test('paging stops at the other-cities block, and at the page limit marks the search incomplete', async () => {
  const stock = { 1111111: { otherPart: 7, otherCities: true, carousel: true }, 2222222: { otherPart: 130 } };
  const rig = await startRig({ stock: (number) => stock[number] }, { CATALOG_MAX_PAGES: '2' });
  expect(await measure(rig, Object.keys(stock))).toMatchObject([
    { found: 7, incomplete: false },
    { found: 100, incompleteReason: 'max_pages' },
  ]);
  expect(rig.sandbox.requests).toHaveLength(3);
});

test.each(['lean', 'full'])(
  'in %s mode, stubs, script checks, soft blocks and wrong cards are got past',
  async (mode) => {
    const rig = await startRig(stocked({ genuine: 3, noViews: 1 }), { BROWSER_MODE: mode });
    const list = partNumbers(3);
    for (const kind of ['redirectStub', 'scriptCheck', 'scriptRendered'])
      rig.sandbox.addFault({ kind, when: isSearch, times: 1 });
    for (const kind of ['softBlock', 'wrongCard']) rig.sandbox.addFault({ kind, when: isCard, times: 1 });
    expect(reported(await measure(rig, list))).toEqual(rightAnswers(rig.sandbox, list));
    expect(rig.sandbox.requests.filter(({ fault }) => fault)).toHaveLength(5);
  },
);

test('a listing belongs to every articulum that finds it, and its card is read once', async () => {
  const list = ['1111111', '2222222'];
  const rig = await startRig({ ...stocked({ genuine: 3 }), shared: [list] });
  expect(await measure(rig, list)).toMatchObject([{ offers: 4 }, { offers: 4 }]);
  expect(rig.sandbox.requests.filter(isCard)).toHaveLength(7);
});

test("a card that cannot be read leaves the snippet's verdict, and the listings view tells each reading's status", async () => {
  const rig = await startRig(stocked({ genuine: 3, removed: 1 }), {
    OBJECT_INCLUDE_HTML: 'true',
    CATALOG_INCLUDE_HTML: 'true',
  });
  const [broken, sound] = rig.sandbox.answer('1111111').listings.filter(({ keep }) => keep);
  rig.sandbox.addFault({ kind: 'status', status: 500, when: ({ itemId }) => itemId === broken.itemId });
  const [row] = await measure(rig, ['1111111']);
  expect(row).toMatchObject({ state: 'DONE', offers: 3, unverifiedOffers: 1 });
  expect(row.listings.find(({ itemId }) => itemId === broken.itemId)).toMatchObject({
    keep: true,
    viewsTotal: null,
    cardStatus: 'error',
  });
  // Two misses, and then five attempts.
  expect(rig.sandbox.requests.filter(({ itemId }) => itemId === broken.itemId)).toHaveLength(7);

  const view = await rig.sql('select * from listings');
  expect(view.map(({ status }) => status).sort((a, b) => a.localeCompare(b))).toEqual([
    'error',
    'success',
    'success',
    'unavailable',
  ]);
  expect(view.find(({ status }) => status === 'error').failure_reason).toBe('attempt_limit');
  const [text, time] = [expect.stringMatching(/\S/), expect.any(Date)];
  expect(view.find(({ item_id }) => item_id === sound.itemId)).toMatchObject({
    title: sound.title,
    description: text,
    characteristics: { Состояние: 'Новое' },
    price: `${sound.price}.00`,
    seller_name: text,
    seller_profile_url: text,
    published_at: text,
    location_address: text,
    views_total: sound.viewsTotal,
    failure_reason: null,
    processed_at: time,
    created_at: time,
    updated_at: time,
  });
  const kept = await rig.sql('select html_gzip from kept_pages where url like $1', [`%${sound.itemId}`]);
  expect(String(gunzipSync(kept[0].html_gzip))).toContain(sound.itemId);
  expect(await rig.sql('select 1 from kept_pages')).toHaveLength(4);
});

test('backpressure: without card workers searching stops at the buffer, and goes on when they come', async () => {
  const rig = await startRig(stocked({ genuine: 3 }), {
    CATALOG_BUFFER_SIZE: '2',
    TOTAL_BROWSER_WORKERS: '1',
    JOB_LOCK_MS: '1500',
  });
  await rig.enqueue(partNumbers(12));
  await rig.work(['catalog', 'validation']);
  await until(async () => (await rig.run()).states.VALIDATED >= 2);
  // Several of the reconciler's ticks, each of which looks for room.
  await new Promise((resolve) => setTimeout(resolve, 1500));
  expect((await rig.run()).states.NEW).toBeGreaterThanOrEqual(9);
  expect((await rig.status()).holds).toMatchObject([
    { reason: 'no_workers', message: expect.stringContaining('zamer worker card') },
  ]);
  await rig.work(['card']);
  expect((await rig.finish()).filter(({ outcome }) => outcome === 'priced')).toHaveLength(12);
});
