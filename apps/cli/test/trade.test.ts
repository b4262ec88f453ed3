import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

import { readListFile } from '@zamer/files';
import * as trade from '@zamer/operations';
import { expect, test } from 'vitest';

import { startRig } from './support/rig.ts';

const [PUMP, DISC, LAMP, LOSS, LONE] = ['06H121026DD', '1K0615301AA', '63117263231', '51117294477', '11427953129'];

test('a dealer orders from two suppliers and reprices a feed, in the terminal', async () => {
  const rig = await startRig({ stock: (number) => ({ genuine: number === LONE ? 1 : 4, price: 10_000 }) });
  const { db, sandbox, write, zamer, json, folder } = rig;
  const market = (number) => sandbox.answer(number).marketPrice;
  const load = async (name, lines, owner) =>
    trade.loadList(db, name, { ...(await readListFile(write(name, lines))), owner });
  const partId = async (number) => (await trade.onePart(db, number, 'en')).partId;
  const proposed = async (maxLeadDays = null) =>
    (await trade.proposeBasket(db, { budget: 1e6, maxLeadDays }))
      .map((line) => `${line.articulum} ${line.supplier}`)
      .sort();

  const near = ['Артикул;Закупка', ...[PUMP, DISC, LAMP, LONE].map((number) => `${number};6000`), `${LOSS};15000`];
  await load('near.csv', near, { ...trade.supplierNamed('Восход'), terms: { leadDays: 2 } });
  const terms = { currency: 'CNY', rates: { CNY: 10 }, extraPercent: 25, leadDays: 30 };
  await load('far.csv', ['Артикул;Закупка', '06H 121 026 DD;400'], { ...trade.supplierNamed('Hongda'), terms });
  await load('stock.csv', ['Код 1С;Артикул;Остаток', `00-0017;${LAMP};2`], trade.MY_STOCK);
  await rig.work();
  await rig.finish(await rig.enqueue([PUMP, DISC, LAMP, LOSS, LONE]));

  expect(await proposed(7)).toEqual([expect.stringMatching(/^06H.* Восход$/), `${DISC} Восход`]);
  const order = await json(['order', '--budget', '11000', '--out', 'orders', '--place', '--json']);
  expect(order.total).toBe(11_000);
  expect(order.lines.toSorted((a, b) => a.cost - b.cost)).toMatchObject([
    { supplier: 'Hongda', spelling: '06H 121 026 DD', price: 400, currency: 'CNY', cost: 5000, quantity: 1 },
    { supplier: 'Восход', articulum: DISC, cost: 6000, marketPrice: market(DISC) },
  ]);
  expect(readdirSync(join(folder, 'orders'))).toHaveLength(2);
  expect(await proposed()).toEqual([]);

  // An order outlasts a change of the market, and what was received is in stock until the stock says otherwise.
  const [home, far] = ['Восход', 'Hongda'].map((name) => order.orders.find(({ supplier }) => supplier === name).id);
  const then = market(DISC);
  for (const { itemId, price } of sandbox.answer(DISC).listings) sandbox.edit(itemId, { price: price - 1000 });
  await rig.pass(2);
  await rig.finish(await rig.enqueue([DISC]));
  expect((await json(['orders', 'show', home, '--json'])).lines).toMatchObject([
    { marketPrice: then, marketPriceNow: then - 1000, netMarginNow: then - 7000 },
  ]);
  expect((await zamer(['orders', 'mark', home, 'received'])).stdout).toMatch(/is received/);
  await trade.markOrder(db, far, 'dropped');
  expect(await proposed()).toEqual([expect.stringMatching(/ Hongda$/)]);
  await load('stock.csv', ['Код 1С;Артикул;Остаток', `00-0018;${DISC};0`], trade.MY_STOCK);
  await trade.markPart(db, await partId(PUMP), 'aside');
  expect(await proposed()).toEqual([`${DISC} Восход`]);

  const over = (number) => market(number) + 500;
  const under = (number) => Math.floor((market(number) * 0.99) / 10) * 10;
  const cheapest = sandbox.answer(DISC).listings.find(({ price }) => price === market(DISC));
  const advert = (id, number, price, more = '<Title>Деталь</Title>') =>
    `<Ad><Id>${id}</Id>${more}<OEM>${number}</OEM><Price>${price}</Price></Ad>`;
  const feedAt = (price) => [
    '<Ads>',
    advert('new', LAMP, price),
    advert('used', LAMP, over(LAMP), '<Condition>Б/у</Condition>'),
    advert('copy', LAMP, over(LAMP), '<Title>Фара, аналог</Title>'),
    advert('loss', LOSS, 19_000),
    advert('lone', LONE, over(LONE)),
    advert('aside', PUMP, over(PUMP)),
    advert('self', DISC, market(DISC), `<AvitoId>${cheapest.itemId}</AvitoId>`),
    advert('unknown', '04465-33471', 5000),
    '</Ads>',
  ];
  write('feed.xml', feedAt(over(LAMP)));
  const { changes, unchanged } = await json(['reprice', '--feed', 'feed.xml', '--out', 'new.xml', '--json']);
  expect(changes).toMatchObject([
    { articulum: LAMP, id: 'new', oldPrice: over(LAMP), newPrice: under(LAMP), reason: 'undercut' },
  ]);
  expect(Object.fromEntries(unchanged.map(({ id, reason }) => [id, reason]))).toEqual({
    used: 'not_genuine',
    copy: 'not_genuine',
    loss: 'market_below_floor',
    lone: 'unsure',
    aside: 'aside',
    self: 'own_rival',
  });
  expect(readFileSync(join(folder, 'new.xml'), 'utf8')).toBe(`${feedAt(under(LAMP)).join('\n')}\n`);

  write('cut.xml', feedAt(1).slice(0, -1));
  expect(await zamer(['reprice', '--feed', 'cut.xml', '--out', 'none.xml'])).toMatchObject({ status: 2 });
  expect(existsSync(join(folder, 'none.xml'))).toBe(false);

  // The same feed as a source gives a table with the dealer's codes. An approval lapses when its price moves.
  await load('feed.xml', feedAt(over(LAMP)), { kind: 'adverts', name: '' });
  expect((await zamer(['reprice', '--only', 'new', '--out', 'prices.csv'])).stdout).toMatch(/below your cost/);
  expect(readFileSync(join(folder, 'prices.csv'), 'utf8').trim().split('\r\n').slice(1)).toEqual([
    expect.stringMatching(`^${LAMP};00-0017;2;new;${over(LAMP)};${under(LAMP)};`),
  ]);
  const review = await trade.reviewPrices(rig);
  await trade.approveAll(rig, trade.keyOfChanges(review.changes));
  expect((await trade.reviewPrices(rig)).waiting).toEqual([]);
  await load('feed.xml', feedAt(over(LAMP) + 100), { kind: 'adverts', name: '' });
  expect((await trade.reviewPrices(rig)).waiting).toMatchObject([{ id: 'new' }]);
  await trade.markPart(db, await partId(LAMP), 'aside');
  expect((await trade.reviewPrices(rig)).waiting).toEqual([]);
  await trade.markPart(db, await partId(LAMP), null);
  expect((await trade.reviewPrices(rig)).waiting).toHaveLength(1);
  await rig.pass(9 * 24);
  expect((await trade.reviewPrices(rig)).waiting).toEqual([]);
  await expect(trade.approveAll(rig, trade.keyOfChanges(review.changes))).rejects.toThrow(/have changed/);
}, 120_000);
