import { Writable } from 'node:stream';
import { decide, NO_FIGURES, NO_MOVEMENT } from '@zamer/domain';
import readWorkbook from 'read-excel-file/node';
import { marketOf } from '../../../appraisal/src/index.ts';
import { writeReport } from '../../src/reports/index.ts';

const SEARCHED_AT = '2026-03-02T10:00:00.000Z';
const READ_AT = '2026-03-02T21:30:00.000Z';

const SHOP = { ownSellers: [], feePercent: 10, deliveryCost: 0 };

const reading = {
  ...NO_MOVEMENT,
  cardStatus: 'success',
  cardFailure: null,
  readAt: READ_AT,
  card: null,
  viewsTotal: 422,
};

export const urlOf = (itemId) => `https://shop.test/moskva/zapchasti_i_aksessuary/fara_levaya_${itemId}`;

export function listing(itemId, price, rest = {}) {
  return {
    ...reading,
    itemId,
    url: urlOf(itemId),
    title: 'Фара левая Mercedes W212, новая, оригинал',
    price,
    pieces: 1,
    unitPrice: price,
    keep: true,
    stage: null,
    reason: null,
    evidence: null,
    confirmed: true,
    grounds: 'Marked on the site as genuine',
    availability: 'in_stock',
    own: false,
    observedAt: READ_AT,
    sellerId: `shop${itemId}`,
    sellerKey: `id:${rest.sellerId ?? `shop${itemId}`}`,
    repeatOf: null,
    sameAs: null,
    verified: true,
    appeared: false,
    snippet: 'В наличии на складе, отправка в день заказа.',
    sellerName: 'Автодеталь',
    sellerReviews: 31,
    location: 'Москва',
    ...rest,
  };
}

export function rejected(itemId, price, rest = {}) {
  const unread = { cardStatus: null, readAt: null, viewsTotal: null, verified: false, observedAt: SEARCHED_AT };
  return listing(itemId, price, {
    ...unread,
    keep: false,
    confirmed: false,
    grounds: null,
    stage: 'mechanical',
    reason: 'used',
    evidence: 'б/у',
    ...rest,
  });
}

export function item(itemId, rest = {}) {
  return { ...reading, itemId, url: urlOf(itemId), title: 'Стартер', price: 7300, ...rest };
}

export function articulum(number, listings = [], rest = {}) {
  const kept = listings.filter((one) => one.keep).sort((a, b) => a.unitPrice - b.unitPrice);
  const at = (share) => kept[Math.round((kept.length - 1) * share)]?.unitPrice ?? null;
  const empty = listings.length > 0 ? 'all_filtered' : 'no_results';
  const confirmed = kept.filter((one) => one.confirmed);
  const verdicts = kept.map((one) => ({ ...one, latestViews: one.viewsPerDay, latestViewsToday: one.viewsToday }));
  const sellerNameOf = (itemId) => kept.find((one) => one.itemId === itemId).sellerName;
  const market = { ...NO_FIGURES, ...marketOf(verdicts, { urlOf, sellerNameOf }) };
  const observed = { measuredAt: SEARCHED_AT, observedAt: READ_AT, observedAgain: true };
  return {
    ...market,
    ...(rest.outcome !== 'failed' && rest.outcome !== 'pending' && observed),
    ...decide({ ...market, ...rest }, rest, SHOP),
    supplier: null,
    costListedAt: null,
    supplierOffers: [],
    articulum: number,
    name: null,
    stock: null,
    position: 1,
    state: kept.length >= 3 ? 'DONE' : 'REJECTED_BY_MIN_COUNT',
    outcome: kept.length >= 3 ? 'priced' : kept.length > 0 ? 'too_few' : empty,
    incomplete: false,
    incompleteReason: null,
    failure: null,
    failureDetail: null,
    cells: [],
    found: listings.length,
    claimed: listings.length,
    offers: kept.length,
    sellers: kept.length,
    unverifiedOffers: kept.filter((one) => !one.verified).length,
    minPrice: at(0),
    lowerQuartile: at(0.25),
    medianPrice: at(0.5),
    upperQuartile: at(0.75),
    maxPrice: at(1),
    cheapestUrl: kept[0]?.url ?? null,
    confirmedOffers: confirmed.length,
    confirmedMinPrice: confirmed[0]?.unitPrice ?? null,
    minPriceConfirmed: kept[0]?.confirmed ?? false,
    listings,
    gone: [],
    departures: [],
    ...rest,
  };
}

/** `articulums` may be a generator, which a second pass would find empty. */
export function report(articulums, { items = [], ...run } = {}) {
  return {
    run: {
      id: '7',
      kind: 'full',
      name: 'склад.xlsx',
      status: 'finished',
      createdAt: '2026-03-02T09:00:00.000Z',
      finishedAt: '2026-03-03T12:00:00.000Z',
      region: '/all/zapchasti_i_aksessuary',
      leftOut: [],
      columns: [],
      minOffers: 3,
      demo: false,
      ...run,
    },
    async *articulums() {
      yield* articulums;
    },
    async *items() {
      yield* items;
    },
  };
}

export const threeOffers = () => [listing('102', 11_000), listing('101', 9500.5), listing('103', 12_000)];

/** Every outcome, and a priced number whose search is incomplete. */
export const everyOutcome = () => [
  articulum('0004212112', [...threeOffers(), rejected('104', 3000)], { viewsPerDay: 12.3456 }),
  articulum('06E103404', [listing('201', 40_000, { verified: false, cardStatus: null, readAt: null })]),
  articulum('A2128201234', [rejected('301', 900)]),
  articulum('NOTHING1'),
  articulum('BROKEN1', [], { state: 'FAILED', outcome: 'failed', failure: 'attempt_limit' }),
  articulum('WAITING1', [], { state: 'NEW', outcome: 'pending' }),
  articulum('LONG1', threeOffers(), { incomplete: true, incompleteReason: 'max_pages' }),
];

export function* manyArticulums(count, listingsEach) {
  // Plain copies, since merging fields for each of a million listings costs more than writing them.
  const [kept, turnedDown] = JSON.parse(JSON.stringify([listing('', 0), rejected('', 0)]));
  for (let number = 0; number < count; number++) {
    const listings = Array.from({ length: listingsEach }, (_, index) => {
      const serial = number * listingsEach + index;
      const one = index % 3 === 0 ? { ...kept } : { ...turnedDown };
      one.itemId = String(4_000_000_000 + serial);
      one.url = urlOf(one.itemId);
      one.price = one.unitPrice = 5000 + ((serial * 7919) % 20_000);
      one.title = `Фара левая A${2_120_000_000 + number} Mercedes, партия ${serial.toString(36)}`;
      return one;
    });
    yield articulum(`A${2_120_000_000 + number}`, listings, { position: number + 1 });
  }
}

/** Each sheet's rows by header, as another library reads them. Captions above a header fill one cell only. */
export async function sheetsOf(bytes) {
  const sheets = await readWorkbook(bytes);
  return Object.fromEntries(
    sheets.map(({ sheet, data }) => {
      const [header, ...rows] = data.slice(data.findIndex((row) => row[1] !== null));
      return [sheet, rows.map((row) => Object.fromEntries(header.map((name, index) => [name, row[index]])))];
    }),
  );
}

export async function written(source, format, options = {}) {
  const chunks = [];
  const output = new Writable({
    write(chunk, _encoding, done) {
      chunks.push(chunk);
      done();
    },
  });
  await writeReport(source, format, output, options);
  return Buffer.concat(chunks);
}
