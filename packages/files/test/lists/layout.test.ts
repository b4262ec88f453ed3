import { describe, expect, it } from 'vitest';
import { read, refusal, spellings } from './samples.ts';

const [A, B] = ['0004212112', '06E103404'];

describe('the layout of a list', () => {
  it.each([
    ['no header', `${A}\n${B}`],
    ['a Russian header', `Каталожный номер\n${A}\n${B}\n`],
    ['an English header in capitals', `PART_NO\n${A}\n${B}\n`],
    ['a made-up header', `Column1\n${A}\n${B}\n`],
    ['a title and a header', `Part numbers\nSKU\n${A}\n${B}\n`],
    ['a title with a year', `Price list 2026\n\n${A}\n${B}\n`],
    ['a title with a date and commas', `Прайс, склад, на 01.02.2026\n${A}\n${B}\n`],
    ['a title that names part numbers', `Список артикулов\nБренд;Номер;Цена\nMB;${A};1500\nVAG;${B};900`],
    ['such a title and no header', `Список артикулов\nMB;${A};1500\nVAG;${B};900`],
    ['such a title and a strange header', `Артикулы\nTeil;Preis\n${A};1500\n${B};900`],
    ["an order's details", `Заказ;от склада\nДата:;01.02.2026\nБренд;Артикул;Цена\nMB;${A};1\nVAG;${B};2`],
    ['a header in two languages', `Артикул;Цена\nPart number;Price\n${A};1\n${B};2`],
    ['a repeated header', `Артикул;Цена\n${A};1\nАртикул;Цена\n${B};2`],
    ['a header only in the middle', `${A};1\nАртикул;Цена\n${B};2`],
    ['comments and empty rows', `# it's "mine; all\n;;\n${A};x # y\n\n// later\n#A0080965099;z\n${B};y`],
    ['comments after numbers', `${A} # front\n${B} // rear`],
    ['a sep= line', `sep=^\nЦена^Артикул\n1,5^${A}\n2,5^${B}`],
    ['formula cells', `Артикул,Цена\n="${A}",1\n"=""${B}""",2`],
    ['apostrophes', `'${A}\n'${B}`],
    ['spaces around quotes', `Name, Part, Price\n"Pad, front" , "${A}", 1\n"Pump, oil", "${B}", 2`],
    ['decimal commas', `${A};1500,50;1,5\n${B};900,10`],
    ['semicolons in the text of a comma file', `name,article\nleft; front,${A}\nright; rear,${B}`],
    ['row numbers under "Номер"', `Номер;Деталь\n1;${A}\n2;${B}`],
    ['row numbers under #', `#,Part\n#1,${A}\n#2,${B}`],
    ['prices first, and no header', `1;125000;${A}\n2;98000;${B}`],
    ['prices in scientific notation', `${A};1.5005E+03\n${B};1.2E+04`],
    ['prices in millions', `Цена;Деталь\n1250000;${A}\n9800000;${B}`],
    ['models and years, and no header', `W212;2015-2019;${A}\nE46;2001-2005;${B}`],
    ['a remark that says OEM', `${A};OEM\n${B};W212`],
    [
      'barcodes and cross-references',
      `Штрихкод;Артикул аналога;Артикул\n4006633140625;GDB1330;${A}\n4006633140632;GDB1331;${B}`,
    ],
    ['a stock code beside the number', `Код;Артикул\n00000123;${A}\n00000124;${B}`],
    ["1C's codes beside the number", `Код;Номер\nУТ-00000123;${A}\n00-00000124;${B}`],
    ['a header that names gearboxes', `Артикул КПП;Код\n${A};1234567\n${B};1234568`],
    ['numbered columns', `№;Артикул;Цена\n1;2;3\n1;${A};5\n2;${B};6`],
    ['labels before numbers', `арт. ${A}\nOEM: ${B}`],
    ['a stray quote', `"Pad;${A};1\nDisc 17";${B};2`],
    ['an unclosed quote', `${A};"Pad\n${B};Disc`],
    ['columns lined up with spaces', `Артикул      Цена\n${A}   1 500\n${B}    900`],
    ['a Markdown table', `\`\`\`\n| Part | Price |\n|---|---|\n| ${A} | 1 |\n| ${B} | 2 |\n\`\`\``],
    ['bullets and trailing commas', `1. ${A},\n- ${B},`],
    ['indenting tabs', `\t${A}\n${B}\t`],
    ['one line', `${A}, ${B}`],
    ['invisible characters', `\u200b${A}\u00a0\r\r\n${B}\0\r\x1a`],
  ])('is read with %s', async (_, text) => {
    expect(await read(text)).toMatchObject({ entries: [{ spelling: A }, { spelling: B }], rejected: [], warnings: [] });
  });

  it.each(['TAYCANGTS', 'OC90', 'oc90', '1234', 'PN-12345', 'OE 648'])(
    'does not take %s for a header',
    async (first) => {
      expect(await spellings(`${first}\n${B}`)).toEqual([first, B]);
      expect(await spellings(`${first};1500\n${B};900\n${A};1`)).toEqual([first, B, A]);
    },
  );

  it('keeps the numbers above a section title', async () => {
    expect(await spellings(`${A}\nBrake parts\n${B}`)).toEqual([A, B]);
  });

  it("takes the numbers in 1C's names, and not its codes", async () => {
    expect(await spellings(`Код;Номенклатура\n00-00000123;Колодки ${A}\n00-00000124;Клапан ${B}`)).toEqual([A, B]);
  });

  it('stays UTF-8 when a letter is cut in half', async () => {
    const list = await read(Buffer.from(`Артикул;Название\n${A};Колодки`).subarray(0, -1));
    expect(list.entries).toMatchObject([{ spelling: A, cells: ['Колодк\ufffd'] }]);
  });

  it('warns when a title could have been a number', async () => {
    expect(await read(`Brabus\n${B}`)).toMatchObject({
      entries: [{ spelling: B }],
      warnings: [{ line: 1, value: 'Brabus' }],
    });
  });

  it('warns of a second number on a line of a plain list', async () => {
    const list = await read(`${A}\n${B};LR026141\nA0080965099\n53801-60E20`);
    expect(list.warnings).toMatchObject([{ line: 2, value: 'LR026141' }]);
  });

  it('carries other columns under unique headers', async () => {
    expect(await read(`Цена;Артикул;цена;;\n1;${A};2;;"a;""b"""\n3;${B}`)).toMatchObject({
      columns: ['Цена', 'цена (2)', 'Column E'],
      entries: [{ cells: ['1', '2', 'a;"b"'] }, { cells: ['3', '', ''] }],
    });
  });

  it('counts the lines inside a quoted cell', async () => {
    expect(await read(`Артикул;Аналоги\n${A};"GDB1330\nGDB1331"\n\n${A};x`)).toMatchObject({
      entries: [{ cells: ['GDB1330\nGDB1331'] }],
      duplicates: [{ line: 5 }],
    });
  });

  it('puts together a destroyed number that a comma split', async () => {
    expect(await read(`Part,Price\n2,2101E+11,5\n${B},6`)).toMatchObject({
      entries: [{ spelling: B }],
      rejected: [{ line: 2, value: '2,2101E+11' }],
    });
  });
});

describe('the choice of a column', () => {
  const two = `Склад\nАртикул;Номер OEM\nGDB1330;${A}\nGDB1331;${B}`;

  it.each([two, `GDB1330;${A}\nGDB1331;${B}`, 'Фильтр;15000\nНасос;125000', '100381;15000\n100382;12000'])(
    'is left to the user in doubtful case %#',
    async (text) => {
      await expect(read(text)).rejects.toMatchObject(refusal(/--column.*A.*B/));
    },
  );

  it.each(['номер oem', '2', 'B', 'b', 'В', 'в'])('is made with %s', async (column) => {
    expect(await read(two, column)).toMatchObject({
      columns: ['Артикул'],
      entries: [{ spelling: A }, { spelling: B }],
    });
  });

  it.each([
    ['the same column twice', `Артикул;Цена;Артикул\n${A};1;${A}\n${B};2;${B}`],
    ['the same numbers spelt in two ways', `Артикул;OEM\n${A};000 421 21 12\n${B};06e-103-404`],
    ['the same column twice and no header', `${A};${A}\n${B};${B}`],
  ])('needs no help with %s', async (_, text) => {
    expect(await read(text)).toMatchObject({ entries: [{ spelling: A }, { spelling: B }], warnings: [] });
  });

  it.each([
    ['row numbers', `Артикул;Деталь\n1;${A}\n2;${B}`],
    ['nothing', `Артикул;Номер;Цена\n;${A};1500\n;${B};900`],
    ['names', `Part number;;Price\nКолодки;${A};1500\nКлапан;${B};900`],
  ])('goes by the values where the header of part numbers stands over %s', async (_, text) => {
    expect(await read(text)).toMatchObject({
      entries: [{ spelling: A }, { spelling: B }],
      warnings: [{ line: 1, reason: expect.stringMatching(/column B is read/) }],
    });
  });

  it.each([`Артикул;Цена\n15000;LR026141\n12000;${B}`, `Артикул;Аналог\n;LR026141\n;${B}`])(
    'is left to the user where headers and values disagree, in case %#',
    async (text) => {
      await expect(read(text)).rejects.toMatchObject(refusal(/not clear which column/));
    },
  );

  it('keeps the first row when there is no header', async () => {
    expect(await spellings('100381;15000\n100382;12000', 'A')).toEqual(['100381', '100382']);
  });

  it.each(['Цена', '3', '0', 'Z', '1.5'])('lists the columns when %s is not one', async (column) => {
    await expect(read(two, column)).rejects.toMatchObject(refusal(/no column.*A "Артикул" \(GDB1330\)/));
  });

  it('never falls back on prices when the numbers are missing', async () => {
    expect(await read('Артикул;Цена\n;1250000')).toMatchObject({ entries: [], rejected: [{ line: 2 }] });
  });
});
