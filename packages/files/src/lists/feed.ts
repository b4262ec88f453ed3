/** Avito's autoload feed as a list, from XML or from Avito's workbook: a row for each advert. */
import type { ListEntry, ListFacts } from '@zamer/domain';
import { isKnownBrand } from '@zamer/filter';
import { message } from '@zamer/messages';
import type { Advert } from '../feeds/scan.ts';
import { brandIn, factReader, sparing, type Warn } from './facts.ts';
import { foldHeader } from './header-words.ts';
import { itemIdOf } from './item-ids.ts';
import { lineOf, type LineReader } from './lines.ts';
import { cellAt, type Row, type Sheet } from './sheet.ts';
import { cleanCell } from './sheets.ts';
import type { Table } from './table.ts';
import { readValue, splitNumbers } from './values.ts';

/** Each element, with the headers that it has in a workbook. */
const FIELDS = {
  Id: ['Уникальный идентификатор объявления'],
  AvitoId: ['Номер объявления на Авито'],
  Title: ['Название объявления'],
  OEM: ['Номер детали OEM', 'Номер детали'],
  Brand: ['Производитель'],
  Condition: ['Состояние'],
  Originality: ['Происхождение', 'Origin'],
  Availability: ['Доступность'],
  Price: ['Цена'],
};
type Field = keyof typeof FIELDS;
const ELEMENTS = Object.keys(FIELDS) as Field[];

/** Any shop's export may have an Id, a Title and a Price, and none has these. */
const AVITO_ONLY =
  /^(?:avitoid|goodstype|adtype|spareparttype|уникальный идентификатор объявления|номер объявления на авито)$/;
const REQUIRED_OR_NOT = /^(?:не ?)?обязательн/i;
const HEADER_ROWS = 5;
const SHOP_LIKE = /[а-яё]|auto|avto|parts|shop|store|market|zap|\.ru/i;

const CONDITIONS: [RegExp, ListFacts['condition']][] = [
  [/^(?:нов|new)/i, 'new'],
  [/^(?:б[ /\\.]*у|used|восстановл|контракт)/i, 'used'],
];
const ORIGINS: [RegExp, ListFacts['originality']][] = [
  [/^(?:оригинал|original|genuine)/i, 'genuine'],
  [/^(?:аналог|не ?оригинал|analog|aftermarket)/i, 'aftermarket'],
];

const columnIn = (header: Row | undefined, field: Field) => {
  const titles = header?.cells.map(foldHeader) ?? [];
  return [field, ...FIELDS[field]].map((name) => titles.indexOf(foldHeader(name))).find((column) => column >= 0);
};

const rowOf = ({ line, fields }: Advert): Row => ({
  line,
  cells: ELEMENTS.map((element) =>
    cleanCell([element, ...FIELDS[element]].map((name) => fields.get(name)).find(Boolean) ?? ''),
  ),
});

export const sheetOfAdverts = (adverts: readonly Advert[]): Sheet => ({
  name: '',
  rows: [{ line: 0, cells: ELEMENTS }, ...adverts.map(rowOf)],
});

/** Nothing unless the sheet has a feed's header. */
export function feedTable({ name, rows }: Sheet): Table | undefined {
  const isRequiredRow = (row: Row | undefined) => row?.cells.some((cell) => REQUIRED_OR_NOT.test(cell));
  const at = rows.slice(0, HEADER_ROWS).findIndex((row, index) => {
    if (columnIn(row, 'Id') === undefined || columnIn(row, 'Title') === undefined) return false;
    return row.cells.some((cell) => AVITO_ONLY.test(foldHeader(cell))) || isRequiredRow(rows[index + 1]);
  });
  const header = rows[at];
  if (!header) return undefined;
  const found = {
    brand: columnIn(header, 'Brand'),
    name: columnIn(header, 'Title'),
    ownPrice: columnIn(header, 'Price'),
  };
  const recognised = Object.fromEntries(Object.entries(found).filter(([, column]) => column !== undefined));
  // Under the header, Avito's template says which fields are required, and then gives hints.
  const isHints = (row: Row | undefined) =>
    row?.line === header.line + 2 && !/^\d[\d ,.]*$/.test(cellAt(row, found.ownPrice ?? -1));
  const start = at + 1 + (isRequiredRow(rows[at + 1]) ? 1 + Number(isHints(rows[at + 2])) : 0);
  const layout = { column: columnIn(header, 'OEM') ?? -1, header, start };
  return { name, rows, layout, roles: { recognised, ambiguous: {} }, notes: [], isFeed: true };
}

export function advertReader(table: Table, warn: Warn): LineReader {
  const columns = new Map(ELEMENTS.map((field) => [field, columnIn(table.layout.header, field) ?? -1]));
  const factsOf = factReader(table, warn);
  const warnOnce = sparing(warn);

  return (row) => {
    const field = (name: Field) => cellAt(row, columns.get(name) ?? -1);
    const stated = CONDITIONS.find(([written]) => written.test(field('Condition')))?.[1];
    // Some categories grade wear instead, and such an advert must not be priced as new.
    const condition = stated ?? (field('Condition') ? 'used' : undefined);
    const originality = ORIGINS.find(([written]) => written.test(field('Originality')))?.[1];
    const ofAdvert = { advertId: field('Id'), avitoId: itemIdOf(field('AvitoId')), condition, originality };
    if (field('Condition') && !stated) warnOnce(row, field('Condition'), message('feed.condition'));

    // Sellers put their shop's name for the maker, which would make the advert one for another part.
    const maker = brandIn(row, table) ?? '';
    const isInTitle = field('Title').toLowerCase().includes(maker.toLowerCase());
    const isShop = !isKnownBrand(maker) && (originality === 'genuine' || (SHOP_LIKE.test(maker) && !isInTitle));
    const brand = isShop ? undefined : maker || undefined;

    const cell = cellAt(row, table.layout.column);
    const readings = splitNumbers(cell).map((piece) => readValue(piece, brand));
    const numbers = readings.filter((each) => 'key' in each);
    const reading = numbers.find(({ key }) => /\d/.test(key)) ?? readings[0] ?? { fault: message('feed.noNumber') };
    if ('fault' in reading)
      return { value: cell || [field('Id'), field('Title')].filter(Boolean).join(', '), ...reading };
    if (numbers.some(({ key }) => key !== reading.key)) {
      warn(row, cell, message('feed.severalNumbers', { spelling: reading.spelling }));
    }
    return lineOf(cell, reading, brand ?? reading.brand, (key) => ({
      ...factsOf(row, key),
      ...Object.fromEntries(Object.entries(ofAdvert).filter(([, value]) => value)),
    }));
  };
}

let readAdvert: LineReader | undefined;

/** The part that one advert of an XML feed is for, just as a list of the whole feed has it. Nothing if it names none. */
export function entryOfAdvert(advert: Advert): Required<Pick<ListEntry, 'spelling' | 'facts'>> | undefined {
  readAdvert ??= advertReader(feedTable(sheetOfAdverts([]))!, () => undefined);
  const line = readAdvert(rowOf(advert));
  return 'fault' in line ? undefined : { spelling: line.spelling, facts: line.facts };
}
