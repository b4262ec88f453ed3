import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { articulum, everyOutcome, listing, rejected, report, sheetsOf, written } from './sample.ts';

const offer = (price, viewsPerDay, rest = {}) => listing(String(price), price, { viewsPerDay, ...rest });

const part = (number, listings, rest = {}) => articulum(number, listings, { cost: 5000, ...rest });

const sheetOf = async (name, rows, run = {}) => (await sheetsOf(await written(report(rows, run), 'xlsx')))[name];

describe('the sheet of what to buy', () => {
  const monthOld = { measuredAt: '2026-02-01T12:00:00.000Z' };

  it('ranks gains by certainty and then by score, and every loss after them and after the openings', async () => {
    const pair = (price, views, rest) => [offer(price, views, rest), offer(price + 1, views, rest)];
    const rows = await sheetOf('What to buy', [
      part('FAILED', [], { outcome: 'failed' }),
      part('UNCONFIRMED', pair(900_000, 99, { confirmed: false })),
      part('UNREAD', pair(900_000, 99, { verified: false })),
      part('OLD', pair(90_000, 99), monthOld),
      part('NOCOST', pair(10_000, 99), { cost: null }),
      part('LOSS', pair(4000, 1)),
      part('OPENING', pair(10_000, 2, { own: true })),
      part('ALONE', [offer(90_000, 99)]),
      part('FAIR', pair(20_000, 1)),
      part('BEST', pair(10_000, 9)),
    ]);

    expect(rows.map((row) => `${row['Part number']}: ${row['How sure']}`)).toEqual([
      'BEST: Sure',
      'FAIR: Sure',
      'ALONE: Thin',
      'OLD: Old',
      'UNREAD: Doubtful',
      'OPENING: No market price',
      'LOSS: Sure',
      'NOCOST: Sure',
      'FAILED: Failed',
      'UNCONFIRMED: No market price',
    ]);
    expect(rows[3]['Age, days']).toBe(30);
    expect(rows[8].Rivals).toBeNull();
  });

  it('shows every figure that the score uses', async () => {
    const [row] = await sheetOf('What to buy', [
      part('A1', [offer(10_333, 9.37), offer(10_900, null), offer(9000, 40, { confirmed: false })], {
        departedViewsPerDay: 3.5,
      }),
    ]);
    const margin = row['Market price, ₽'] - row['Your cost, ₽'] - row['Fees and delivery, ₽'];
    const views = row['Genuine views a day'] + row['Views of adverts that went'];

    expect(row['Margin after fees, ₽']).toBeCloseTo(margin);
    expect([row.Score, Math.round((margin * views) / (row.Rivals + 1))]).toEqual([23_906, 23_906]);
  });

  it('counts ages to the present while the run goes on', async () => {
    const rows = [part('A1', [offer(10_000, 9), offer(10_100, 9)], { measuredAt: '2020-01-01T00:00:00.000Z' })];

    expect(await sheetOf('What to buy', rows, { finishedAt: '2020-01-02T00:00:00.000Z' })).toMatchObject([
      { 'How sure': 'Sure' },
    ]);
    expect(await sheetOf('What to buy', rows, { finishedAt: null })).toMatchObject([{ 'How sure': 'Old' }]);
  });

  it("gives the margin, rivals, demand and the dealer's own standing", async () => {
    const rivals = [offer(10_000, 9, { sellerName: 'Сосед' }), offer(8000, 3, { availability: 'to_order' })];
    const rows = [
      part('A1', rivals, { ownPrice: 10_500, wentThisWeek: 2 }),
      part('A2', rivals, { ownPrice: 9000 }),
      part('A3', rivals),
    ];
    const [first] = await sheetOf('What to buy', rows);

    expect(first).toMatchObject({
      Score: 16_000,
      'Market price, ₽': 10_000,
      'Margin after fees, ₽': 4000,
      'Margin after fees, %': 40,
      'Rivals in stock': 1,
      'Rivals to order': 1,
      'Views a day': 12,
      'Views a day per advert': 6,
      'Adverts gone this week': 2,
      'Your rank': 2,
    });
    expect(first).not.toHaveProperty('Your name for the part');
    expect(await sheetOf('Your prices', rows)).toMatchObject([
      { 'Your price, ₽': 10_500, 'Your rank': 2, 'Who undercuts you': 'Сосед', 'Undercut by, ₽': 500 },
      { 'Your rank': 1, 'Who undercuts you': null, 'Room to rise, ₽': 1000, 'How sure': 'Sure' },
    ]);
  });

  it("opens first, fits a page's width, and begins with its warnings and its formula", async () => {
    const files = unzipSync(await written(report(everyOutcome(), { demo: true }), 'xlsx'));
    const sheet = strFromU8(files['xl/worksheets/sheet5.xml']);
    const selected = Object.keys(files).filter((name) => strFromU8(files[name]).includes('tabSelected'));

    expect(strFromU8(files['xl/workbook.xml'])).toMatch(
      /activeTab="4".*Print_Titles" localSheetId="4">'What to buy'!\$3:\$3/,
    );
    expect(selected).toEqual(['xl/worksheets/sheet5.xml']);
    expect(sheet).toMatch(/fitToPage="1".*fitToWidth="1" fitToHeight="0"/);
    expect(sheet).toMatch(/Demo data.*no cost.*÷ \(rivals \+ 1\).*3 Mar 2026.*All of Russia.*<autoFilter ref="A3:/);
  });
});

it('the sheet of rivals counts a known seller once a part, by its cheapest offer', async () => {
  const by = (sellerId, price, rest = {}) => offer(price, null, { sellerId, sellerName: sellerId, ...rest });
  const nameless = offer(300, null, { sellerId: null, sellerKey: 'item:300' });
  const rows = await sheetOf('Rivals', [
    part('A1', [by('b', 400), by('a', 100), by('b', 200), rejected('9', 1, { sellerId: 'c' })]),
    part('A2', [by('me', 200, { own: true }), by('b', 100), nameless]),
  ]);

  expect(rows).toMatchObject([
    {
      Seller: 'b',
      'Parts in common': 2,
      'Times cheapest': 1,
      'Times cheapest, %': 50,
      'Price against the median, %': -25,
    },
    { Seller: 'a', 'Parts in common': 1, 'Times cheapest': 1, 'Price against the median, %': -50, 'Your shop': null },
    { Seller: 'me', 'Times cheapest': 0, 'Price against the median, %': 0, 'Your shop': 'Yes' },
  ]);
});
