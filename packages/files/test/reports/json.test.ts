import { describe, expect, it } from 'vitest';
import { articulum, everyOutcome, item, report, written } from './sample.ts';

const json = async (source, options = {}) => JSON.parse((await written(source, 'json', options)).toString());

describe('the JSON report', () => {
  it('has the run, every listing kept or not, and the loose items', async () => {
    const { run, articulums, items } = await json(report(everyOutcome(), { demo: true, items: [item('9')] }), {
      lang: 'ru',
    });

    expect(run).toMatchObject({ id: '7', demo: true, status: 'finished' });
    expect(articulums[0]).toMatchObject({
      articulum: '0004212112',
      state: 'DONE',
      incomplete: false,
      failure: null,
      offers: 3,
      sellers: 3,
      minPrice: 9500.5,
      medianPrice: 11_000,
      viewsPerDay: 12.3456,
    });
    expect(articulums[0].listings).toMatchObject([
      { itemId: '102', price: 11_000, keep: true, stage: null, reason: null, viewsTotal: 422, viewsGained: null },
      { itemId: '101' },
      { itemId: '103' },
      { itemId: '104', keep: false, stage: 'mechanical', reason: 'used', reasonText: expect.stringContaining('Б/у') },
    ]);
    expect(articulums.filter((one) => one.tooFew).map((one) => one.articulum)).toEqual(['06E103404']);
    expect(items).toMatchObject([{ itemId: '9', price: 7300 }]);
  });

  it('is valid with nothing in it', async () => {
    expect(await json(report([]))).toMatchObject({ articulums: [], items: [] });
  });

  it('loses no cell to a blank, repeated or odd header', async () => {
    const columns = ['Цена', 'Цена', '', '__proto__', 'Склад'];
    const { articulums } = await json(report([articulum('A1', [], { cells: ['1', '2', '3', '4'] })], { columns }));

    expect(Object.entries(articulums[0].columns)).toEqual([
      ['Цена', '1'],
      ['Цена (2)', '2'],
      ['#3', '3'],
      ['__proto__', '4'],
      ['Склад', ''],
    ]);
  });

  it('leaves listings out of a summary', async () => {
    const { articulums } = await json(report(everyOutcome()), { summaryOnly: true });

    expect(articulums[0].offers).toBe(3);
    expect(articulums[0]).not.toHaveProperty('listings');
  });
});

describe('filters', () => {
  it.each([
    [{ minOffers: 3 }, ['0004212112', 'LONG1']],
    [{ minPrice: 40_000 }, ['06E103404']],
    [{ maxPrice: 9500.5 }, ['0004212112', 'LONG1']],
    [{ outcomes: ['failed', 'no_results'] }, ['NOTHING1', 'BROKEN1']],
    [{ incomplete: true }, ['LONG1']],
    [{ minOffers: 2, minPrice: 10_000 }, []],
  ])('%j choose %j', async (filters, expected) => {
    const { run, articulums } = await json(report(everyOutcome()), filters);

    expect(articulums.map((one) => one.articulum)).toEqual(expected);
    expect(run.filters).toEqual(filters);
  });

  it.each([
    [{ minOffers: Number.NaN }, /--min-offers/],
    [{ maxPrice: -1 }, /--max-price/],
    [{ minPrice: 9, maxPrice: 1 }, /nothing can match/],
  ])('%j are refused', async (filters, message) => {
    await expect(json(report([]), filters)).rejects.toThrow(message);
  });
});
