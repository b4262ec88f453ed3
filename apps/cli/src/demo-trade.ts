/** The demo's suppliers, feed and orders. */
import { type ListEntry, type ListOwner, roundToKopeck } from '@zamer/domain';
import { keyOfLines, loadList, placeFromBasket, refillBasket, supplierNamed } from '@zamer/operations';
import { OWN_SHOP, type Sandbox } from '@zamer/sandbox';
import type { Database } from '@zamer/store';

const YUAN = 11.5;

/** The second is cheaper for some parts, but slower, and sells in pairs. */
export async function loadDemoSources(db: Database, sandbox: Sandbox, numbers: readonly string[]): Promise<void> {
  const load = (file: string, owner: ListOwner, factsOf: (number: string, at: number) => ListEntry['facts'][]) => {
    const entries = numbers.flatMap((spelling, at) => {
      const { maker: brand, name } = sandbox.part(spelling);
      return factsOf(spelling, at).map((facts) => ({ spelling, cells: [], facts: { brand, name, ...facts } }));
    });
    return loadList(db, file, { entries, columns: [], owner });
  };
  await load('vostok.xlsx', { ...supplierNamed('Восток-Авто'), terms: { leadDays: 3 } }, (number, at) => [
    { cost: sandbox.part(number).cost, stock: 2 + (at % 7) },
  ]);
  const terms = { currency: 'CNY', rates: { CNY: YUAN }, extraPercent: 18, leadDays: 24 };
  await load('hongda.xlsx', { ...supplierNamed('Hongda Parts'), terms }, (number, at) => [
    { cost: roundToKopeck((sandbox.part(number).cost / YUAN) * (at % 3 === 0 ? 0.7 : 0.9)), minQuantity: 2 },
  ]);
  await load('autoload.xml', { kind: 'adverts', name: '' }, (number) =>
    sandbox
      .answer(number)
      .listings.filter(({ sellerId, keep }) => keep && sellerId === OWN_SHOP.key)
      .map(({ itemId, price }) => ({ advertId: `sklad-${itemId.slice(-4)}`, avitoId: itemId, ownPrice: price! })),
  );
}

/** Fills the basket. With `place`, its first supplier's order is placed too. */
export async function orderForDemo(db: Database, budget: number, place: boolean): Promise<void> {
  const lines = await refillBasket(db, { budget, maxLeadDays: null });
  const first = lines.filter(({ supplier }) => supplier === lines[0]?.supplier);
  if (place && first[0]) await placeFromBasket(db, first[0].supplier, keyOfLines(first));
}
