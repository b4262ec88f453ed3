import { describe, expect, it } from 'vitest';
import { articulum, listing, report, sheetsOf, threeOffers, written } from './sample.ts';

const listedAt = '2026-03-01T09:00:00.000Z';
const offer = (supplier, price, currency, cost, stock = 5) => ({
  supplier,
  price,
  currency,
  cost,
  stock,
  leadDays: 12,
  minQuantity: 2,
  listedAt,
});

const supplied = () =>
  articulum('A1', threeOffers(), {
    cost: 6500,
    supplier: 'Восток',
    costListedAt: listedAt,
    supplierOffers: [
      offer('Восток', 500, 'CNY', 6500),
      offer('Север', 6000, 'RUB', 6000, 0),
      offer('Дубай', 200, 'AED', null),
    ],
  });

describe("a part's costs", () => {
  it("are on a sheet of every supplier's offer, where the best is one that can be bought", async () => {
    const sheets = await sheetsOf(await written(report([supplied()]), 'xlsx'));

    expect(sheets.Suppliers).toMatchObject([
      { Supplier: 'Восток', Best: 'Yes', 'Landed cost, ₽': 6500, Currency: 'CNY', 'List date': expect.any(Date) },
      { Supplier: 'Север', Best: null, 'Landed cost, ₽': 6000, 'Supplier’s stock': 0 },
      { Supplier: 'Дубай', Best: null, 'Landed cost, ₽': null, 'Supplier’s price': 200 },
    ]);
    expect(sheets.Summary).toMatchObject([{ 'Total cost, ₽': 6500, Source: 'Восток' }]);
    expect(sheets['What to buy']).toMatchObject([{ 'Your cost, ₽': 6500, Source: 'Восток' }]);
  });

  it('have their source and date on the page and in the CSV', async () => {
    const page = String(await written(report([supplied()]), 'html'));

    expect(page).toMatch(/cost 6,500 ₽[^<]*Восток[^<]*1 Mar 2026.*500 CNY.*6,000 RUB.*200 AED/s);
    expect(String(await written(report([supplied()]), 'csv'))).toContain(';Восток;2026-03-01');
  });
});

it('openings are listed apart, the most viewed first, with the price that breaks even', async () => {
  const mine = (number, viewsPerDay) =>
    articulum(number, [listing('1', 9000, { own: true, viewsPerDay })], { cost: 4500 });
  const { Openings } = await sheetsOf(await written(report([mine('QUIET', 2), supplied(), mine('BUSY', 20)]), 'xlsx'));

  expect(Openings).toMatchObject([
    { 'Part number': 'BUSY', 'Break-even, ₽': 5000, 'Your adverts': 1 },
    { 'Part number': 'QUIET' },
  ]);
});

it("a filtered table's download names its filters and the total", async () => {
  const narrowed = () => report([supplied()], { narrowed: { conditions: ['Rivals: up to 3'], total: 31 } });
  const about = (await sheetsOf(await written(narrowed(), 'xlsx'))).About.map(({ Details }) => Details);

  expect(about).toEqual(expect.arrayContaining(['1 of 31', 'Rivals: up to 3']));
  expect(String(await written(narrowed(), 'html'))).toContain('1 of 31 (Rivals: up to 3)');
  expect(String(await written(narrowed(), 'csv'))).toContain('Chosen from 31 part numbers (Rivals: up to 3)');
});
