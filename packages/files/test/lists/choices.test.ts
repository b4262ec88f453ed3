import { describe, expect, it } from 'vitest';
import { encode, read, refusal, workbook } from './samples.ts';

const [A, B, C] = ['06H121026DD', '1K0615301AA', '51117294477'];
const costs = ({ entries }) => entries.map(({ facts }) => facts?.cost);

describe('a choice of a column', () => {
  const makes = () =>
    workbook({
      VAG: [
        ['Артикул', 'Цена', 'Опт'],
        [A, 900, 800],
      ],
      BMW: [
        ['Артикул', 'Закупка', 'Опт'],
        [C, 700, 600],
      ],
    });

  it('leaves a sheet that lacks the column to its own headers', async () => {
    expect(costs(await read(await makes(), { cost: 'Цена' }))).toEqual([900, 700]);
  });

  it('may be made for one sheet', async () => {
    expect(costs(await read(await makes(), { cost: 'Цена', forSheet: { bmw: { cost: 'C' } } }))).toEqual([900, 600]);
  });

  it.each([
    [{ Audi: { cost: 'B' } }, /no visible sheet "Audi"/],
    [{ BMW: { cost: 'Цена' } }, /no column "Цена".*B "Закупка"/],
  ])('is refused for %j', async (forSheet, cause) => {
    await expect(read(await makes(), { forSheet })).rejects.toMatchObject(refusal(cause));
  });
});

describe("next week's file", () => {
  async function after(first, options, second, more = {}) {
    const { choices } = await read(first, { source: 'supplier', ...options });
    return read(second, { source: 'supplier', remembered: JSON.parse(JSON.stringify(choices)), ...more });
  }
  const first = `Артикул;OEM;Опт 1;Опт 2\nGDB1550;${A};900;800`;
  const chosen = { column: 'B', cost: 'D' };

  it('needs no questions, though its columns have moved, and nor does the one after it', async () => {
    const moved = `Опт 2;Опт 1;OEM;Артикул\n700;750;${B};GDB1551`;
    const second = await after(first, chosen, moved);
    expect(second).toMatchObject({ entries: [{ spelling: B, facts: { cost: 700 } }], warnings: [] });
    expect(costs(await read(first, { source: 'supplier', remembered: second.choices }))).toEqual([800]);
  });

  it('follows a new choice', async () => {
    expect(costs(await after(first, chosen, first, { cost: 'Опт 1' }))).toEqual([900]);
  });

  it('is recognised anew, with a warning, where a choice no longer fits', async () => {
    const second = await after(first, chosen, `Артикул;Вес;Остаток;Цена\n${B};2;5;650`);
    expect(second).toMatchObject({ entries: [{ spelling: B, facts: { cost: 650 } }], choices: {} });
    expect(second.warnings.map(({ value }) => value)).toEqual(['OEM', 'Опт 2']);
  });

  it('keeps a letter only while the column has no header, and holds the same kind of value', async () => {
    const bare = `${A};900;4`;
    expect(costs(await after(bare, { cost: 'B' }, `${B};700;3`))).toEqual([700]);
    expect(costs(await after(bare, { cost: 'B' }, `Артикул;Остаток;Цена\n${B};3;700`))).toEqual([700]);
    expect(costs(await after(bare, { cost: 'B' }, `${B};Диск;700`))).toEqual([undefined]);
  });

  it('may name its sheet after the day', async () => {
    const dated = (name, price) =>
      workbook({
        [name]: [
          ['Артикул', 'Опт 1', 'Опт 2'],
          [A, 1, price],
        ],
      });
    const second = await after(await dated('05.01', 800), { sheet: '05.01', cost: 'C' }, await dated('12.01', 850));
    expect(costs(second)).toEqual([850]);
  });

  it.each(['ibm866', 'windows-1251', 'utf-8'])('is read in %s after one in a rare encoding', async (encoding) => {
    const text = `Артикул;Название;Цена\n${A};Помпа;900`;
    const second = await after(encode(text, 'ibm866'), { encoding: 'cp866' }, encode(text, encoding));
    expect(second.entries[0].facts).toEqual({ name: 'Помпа', cost: 900 });
  });
});
