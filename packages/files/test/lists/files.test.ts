import { execFileSync } from 'node:child_process';
import { chmodSync, truncateSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { decodeText, LIST_LIMITS, readItemIdsFile, readListFile, readTextFile } from '../../src/lists/index.ts';
import { encode, inEnglish, read, refusal, saved, scratchFolder } from './samples.ts';

const OLE = Buffer.from('d0cf11e0a1b11ae1', 'hex');

describe('decodeText', () => {
  const text = 'Артикул;Наименование\nА0004212112;Колодки тормозные передние\n';

  it.each([
    text,
    'А0004212112',
    'аналог',
    '№;Фильтр',
    'Mеrcedes оригинал',
    'ШРУС;ГБЦ',
    `АРТИКУЛ;НАИМЕНОВАНИЕ;ЦЕНА\n${'06E103404;КОЛОДКИ ТОРМОЗНЫЕ ПЕРЕДНИЕ;1500\n'.repeat(200)}`,
    'BMW;51117294477;Бампер\n',
    'MZ690115\n',
    '06E103404;1\u00a0500\n',
    `${'06E103404\n'.repeat(30_000)}А0004212112\n`,
  ])('tells Unicode from Windows-1251, however unlike prose a list is, in case %#', async (list) => {
    const saved = list.replaceAll('\n', '\r\n');
    for (const encoding of ['utf-8', 'windows-1251']) expect(await decodeText(encode(saved, encoding))).toBe(list);
    for (const encoding of ['utf-8', 'utf-16le', 'utf-16be']) {
      expect(await decodeText(encode(`\ufeff${saved}`, encoding))).toBe(list);
    }
  });

  it.each([
    ['cp866', 'ibm866'],
    ['KOI8-R', 'koi8-r'],
    ['mac-cyrillic', 'x-mac-cyrillic'],
    ['utf-16le', 'utf-16le'],
  ])('reads %s when told to', async (name, encoding) => {
    expect(await decodeText(encode(text, encoding), 'list', name)).toBe(text);
  });

  it('names some encodings for one that it does not know', async () => {
    await expect(decodeText(Buffer.from(text), 'list', 'dos')).rejects.toMatchObject(refusal(/"dos".*cp866/));
  });
});

describe('a list whose letters come out garbled', () => {
  const text = 'Артикул;Название;Цена\n06E103404;Клапан;900\n';

  it.each([
    ['cp866', encode(text, 'ibm866')],
    ['koi8-r', encode(text, 'koi8-r')],
    ['utf-8', Buffer.concat([Buffer.from(text), Buffer.from('06E103405;Я').subarray(0, -1), Buffer.from(';1')])],
  ])('is refused until it is said to be in %s', async (encoding, bytes) => {
    await expect(read(bytes)).rejects.toMatchObject(refusal(/garbled.*--encoding/));
    expect((await read(bytes, { encoding })).entries[0].facts).toEqual({ name: 'Клапан' });
  });
});

describe('a file that is no list', () => {
  it.each([
    ['', /empty/],
    ['# later\n\n', /empty/],
    ['Артикул;Цена\n', /no part number/],
    ['Dear Ann\nsee you soon', /no part number/],
    ['Цена\n1250000', /no part number/],
    ['%PDF-1.7', /PDF.*Save/],
    ['<html><table><tr><td>06E103404', /web page/],
    ['["06E103404"]', /JSON/],
    [OLE, /damaged/],
    [Buffer.concat([OLE, Buffer.from('EncryptedPackage', 'utf16le')]), /password/],
    [Buffer.from(Array.from({ length: 4000 }, (_, at) => (at * 37) % 256)), /binary/],
    [Buffer.alloc(4000), /binary/],
    ['1\n'.repeat(LIST_LIMITS.rows + 1), /1,048,576 rows/],
    [`${'1;'.repeat(300)}\n`.repeat(2), /256 columns/],
  ])('is refused with the cause in case %#', async (content, message) => {
    await expect(read(content)).rejects.toMatchObject(refusal(message));
  });
});

describe('a path', () => {
  it('is refused when missing or a folder', async () => {
    const folder = scratchFolder();
    await expect(readListFile(join(folder, 'none'))).rejects.toMatchObject(refusal(/no such file/));
    await expect(readTextFile(folder, 'proxy list', 10)).rejects.toMatchObject(refusal(/proxy list.*folder/));
  });

  it.skipIf(process.getuid?.() === 0)('is refused without permission', async () => {
    const path = saved('06E103404');
    chmodSync(path, 0);
    await expect(readListFile(path)).rejects.toMatchObject(refusal(/permission/));
  });

  it('is read up to the limit and no further', async () => {
    const path = saved('12345');
    expect(await readTextFile(path, 'vocabulary', 5)).toBe('12345');
    truncateSync(path, LIST_LIMITS.bytes + 1);
    await expect(readListFile(path)).rejects.toMatchObject(refusal(/larger than 64 MB/));
  });

  it('may be a pipe', async () => {
    const pipe = join(scratchFolder(), 'pipe');
    execFileSync('mkfifo', [pipe]);
    const [list] = await Promise.all([readListFile(pipe), writeFile(pipe, '06E103404')]);
    expect(list.entries).toEqual([{ spelling: '06E103404', cells: [] }]);
  });
});

describe('readItemIdsFile', () => {
  const link = 'https://www.avito.ru/moskva/zapchasti/filtr_51117294477_1000000002';

  it.each([
    `1000000001\n${link}?context=a,b_123456\n1000000001`,
    `Ссылки\nm.avito.ru/items/1000000001\nhttp://127.0.0.1:8080/a/b_1000000002#photo`,
    'Артикул;itemId;Цена\n51117294477;1000000001;125000\n51117294478;1000000002;9',
    `51117294477;avito.ru/1000000001\n51117294478;${link}`,
    '1000000001, 1000000002',
  ])('finds the ids in case %#', async (text) => {
    expect(await readItemIdsFile(saved(text))).toEqual({ itemIds: ['1000000001', '1000000002'], rejected: [] });
  });

  it('rejects other values by line', async () => {
    const lines = ['1,00001E+09', link, 'https://example.com/a_1000000003', 'https://www.avito.ru/all?q=a_1000000004'];
    expect(inEnglish(await readItemIdsFile(saved(lines.join('\n'))))).toMatchObject({
      itemIds: ['1000000002'],
      rejected: [{ line: 1, reason: expect.stringContaining('scientific') }, { line: 3 }, { line: 4 }],
    });
  });

  it.each([
    ['Артикул\n51117294477', /no Avito item id/],
    ['51117294477;1000000001\n51117294478;1000000002', /Several columns/],
  ])('refuses to guess in case %#', async (text, message) => {
    await expect(readItemIdsFile(saved(text))).rejects.toMatchObject(refusal(message));
  });
});
