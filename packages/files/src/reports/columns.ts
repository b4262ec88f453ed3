import type { ArticulumSummary, ItemReport, ReadingReport, RunReport } from '@zamer/domain';
import type { Language } from './options.ts';
import { articulumWarnings, cardText, outcomeText, readingRemarks, runWarnings, words, type Words } from './words.ts';

/** A `code` is text that looks like a number. A `cell` is the user's own, and may be either. A `time` is ISO 8601. */
type TextKind = 'text' | 'code' | 'cell' | 'link' | 'time' | 'outcome';

export const NUMBER_KINDS = ['count', 'money', 'change', 'rate'] as const;

type NumberKind = (typeof NUMBER_KINDS)[number];

export type ColumnKind = TextKind | NumberKind;

/** A column of the CSV and of the workbook. The width is in characters. */
export interface Column<Row> {
  header: Words;
  kind: ColumnKind;
  width: number;
  value: (row: Row, lang: Language) => string | number | null;
}

export function text<Row>(
  header: Words,
  kind: TextKind,
  width: number,
  value: (row: Row, lang: Language) => string | null,
): Column<Row> {
  return { header, kind, width, value };
}

export function figure<Row>(header: Words, kind: NumberKind, value: (row: Row) => number | null): Column<Row> {
  const longestWord = Math.max(...`${header.en} ${header.ru}`.split(' ').map((word) => word.length));
  // A header wraps between words, and its filter button takes some room.
  return { header, kind, width: Math.max(12, longestWord + 8), value };
}

export const HEADERS = {
  articulum: words('Part number', 'Артикул'),
  outcome: words('Outcome', 'Итог'),
  offers: words('Offers', 'Предложений'),
  sellers: words('Sellers', 'Продавцов'),
  minPrice: words('Minimum, ₽', 'Минимум, ₽'),
  medianPrice: words('Median, ₽', 'Медиана, ₽'),
  maxPrice: words('Maximum, ₽', 'Максимум, ₽'),
  found: words('Listings found', 'Найдено объявлений'),
  previousMinPrice: words('Previous minimum, ₽', 'Прошлый минимум, ₽'),
  previousMedianPrice: words('Previous median, ₽', 'Прошлая медиана, ₽'),
  viewsPerDay: words('Views a day', 'Просмотров в день'),
  viewsGained: words('Views gained', 'Прирост просмотров'),
  viewsTotal: words('Views in all', 'Просмотров всего'),
  cheapest: words('Cheapest offer', 'Самое дешёвое'),
  notes: words('Notes', 'Примечания'),
  itemId: words('Listing id', 'Номер объявления'),
  title: words('Title', 'Заголовок'),
  price: words('Price, ₽', 'Цена, ₽'),
  unitPrice: words('Price a piece, ₽', 'Цена за штуку, ₽'),
  seller: words('Seller', 'Продавец'),
  card: words('Card', 'Карточка'),
  link: words('Link', 'Ссылка'),
};

/** A search that failed or has not ended has counted nothing yet, and a 0 would read as "there are none". */
export function countOf(summary: ArticulumSummary, count: number): number | null {
  return count === 0 && (summary.outcome === 'failed' || summary.outcome === 'pending') ? null : count;
}

export const notesCell = (notes: string[]): string | null => notes.join('. ') || null;

export function summaryColumns(run: RunReport): Column<ArticulumSummary>[] {
  return [
    text(HEADERS.articulum, 'code', 20, (row) => row.articulum),
    text(HEADERS.outcome, 'outcome', 28, outcomeText),
    figure(HEADERS.offers, 'count', (row) => countOf(row, row.offers)),
    figure(HEADERS.sellers, 'count', (row) => countOf(row, row.sellers)),
    figure(HEADERS.minPrice, 'money', (row) => row.minPrice),
    figure(words('Lower quartile, ₽', 'Нижний квартиль, ₽'), 'money', (row) => row.lowerQuartile),
    figure(HEADERS.medianPrice, 'money', (row) => row.medianPrice),
    figure(words('Upper quartile, ₽', 'Верхний квартиль, ₽'), 'money', (row) => row.upperQuartile),
    figure(HEADERS.maxPrice, 'money', (row) => row.maxPrice),
    figure(HEADERS.viewsPerDay, 'rate', (row) => row.viewsPerDay),
    figure(HEADERS.viewsGained, 'count', (row) => row.viewsGained),
    figure(HEADERS.viewsTotal, 'count', (row) => row.viewsTotal),
    text(HEADERS.notes, 'text', 60, (row, lang) =>
      notesCell([...runWarnings(run, lang), ...articulumWarnings(row, lang)]),
    ),
    text(HEADERS.cheapest, 'link', 30, (row) => row.cheapestUrl),
    figure(HEADERS.found, 'count', (row) => countOf(row, row.found)),
    figure(words('Unverified offers', 'Не проверено'), 'count', (row) => countOf(row, row.unverifiedOffers)),
    figure(HEADERS.previousMinPrice, 'money', (row) => row.previousMinPrice),
    figure(HEADERS.previousMedianPrice, 'money', (row) => row.previousMedianPrice),
    figure(words('Offers appeared', 'Появилось'), 'count', (row) => countOf(row, row.appeared)),
    figure(words('Offers gone', 'Ушло'), 'count', (row) => countOf(row, row.went)),
    ...run.columns.map((header, index) =>
      text<ArticulumSummary>(words(header, header), 'cell', 20, (row) => row.cells[index] || null),
    ),
  ];
}

export const READING_COLUMNS: Column<ReadingReport>[] = [
  figure(HEADERS.viewsPerDay, 'rate', (row) => row.viewsPerDay),
  figure(HEADERS.viewsGained, 'count', (row) => row.viewsGained),
  figure(HEADERS.viewsTotal, 'count', (row) => row.viewsTotal),
  figure(words('Previous price, ₽', 'Прошлая цена, ₽'), 'money', (row) => row.previousPrice),
  figure(words('Price change, ₽', 'Изменение цены, ₽'), 'change', (row) => row.priceChange),
  text(HEADERS.card, 'text', 20, cardText),
  text(words('Read at (Moscow)', 'Прочитана (МСК)'), 'time', 18, (row) => row.readAt),
];

export function itemColumns(run: RunReport): Column<ItemReport>[] {
  return [
    text(HEADERS.itemId, 'code', 16, (row) => row.itemId),
    text(HEADERS.title, 'text', 50, (row) => row.title),
    figure(HEADERS.price, 'money', (row) => row.price),
    ...READING_COLUMNS,
    text(HEADERS.seller, 'text', 24, (row) => row.card?.sellerName ?? null),
    text(HEADERS.notes, 'text', 36, (row, lang) =>
      notesCell([...runWarnings(run, lang), ...readingRemarks(row, lang)]),
    ),
    text(HEADERS.link, 'link', 40, (row) => row.url),
  ];
}
