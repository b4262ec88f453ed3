import type { ArticulumSummary, ItemReport, ReadingReport, RunReport } from '@zamer/domain';
import { type Language, LANGUAGES, message, type Text } from '@zamer/messages';
import type { Tone } from './palette.ts';
import { readingRemarks, runWarnings } from './remarks.ts';
import { cardText, type Header, headerText } from './words.ts';

/** A `code` is text that looks like a number. A `cell` is the user's own, and may be either. A `time` and a `day` are ISO 8601. */
type TextKind = 'text' | 'code' | 'cell' | 'link' | 'time' | 'day';

const NUMBER_KINDS = ['count', 'money', 'invoiced', 'change', 'rate'] as const;

type NumberKind = (typeof NUMBER_KINDS)[number];

export type ColumnKind = TextKind | NumberKind;

/** A column of the CSV and of the workbook. The width is in characters. */
export interface Column<Row> {
  header: Text;
  kind: ColumnKind;
  width: number;
  value: (row: Row, lang: Language) => string | number | null;
  /** The cell's colour in the workbook. */
  tone?: (row: Row) => Tone | null;
  /** Where a figure leads in the workbook. */
  link?: (row: Row) => string | null;
}

export const isFigure = ({ kind }: { kind: ColumnKind }): boolean => NUMBER_KINDS.some((one) => one === kind);

export function text<Row>(
  header: Header,
  kind: TextKind,
  width: number,
  value: (row: Row, lang: Language) => string | null,
): Column<Row> {
  return { header: message(`report.column.${header}`), kind, width, value };
}

export const time = <Row>(header: Header, value: (row: Row) => string | null) => text(header, 'time', 18, value);

export const longestWord = (title: string): number => Math.max(...title.split(' ').map((word) => word.length));

export function figure<Row>(header: Header, kind: NumberKind, value: (row: Row) => number | null): Column<Row> {
  const titles = LANGUAGES.map((lang) => headerText(header, lang));
  // A header wraps between words, and its filter button takes some room.
  const width = Math.max(12, longestWord(titles.join(' ')) + 8);
  return { header: message(`report.column.${header}`), kind, width, value };
}

/** A search that failed or has not ended has counted nothing yet, and a 0 would read as "there are none". */
export function countOf(summary: ArticulumSummary, count: number): number | null {
  return count === 0 && (summary.outcome === 'failed' || summary.outcome === 'pending') ? null : count;
}

export const notesCell = (notes: string[]): string | null => notes.join('. ') || null;

export function readingColumns({ status }: RunReport): Column<ReadingReport>[] {
  return [
    figure('viewsPerDay', 'rate', (row) => row.viewsPerDay),
    figure('viewsGained', 'count', (row) => row.viewsGained),
    figure('viewsTotal', 'count', (row) => row.viewsTotal),
    figure('previousPrice', 'money', (row) => row.previousPrice),
    figure('priceChange', 'change', (row) => row.priceChange),
    text('card', 'text', 20, (row, lang) => cardText(row, lang, status)),
    time('readAt', (row) => row.readAt),
  ];
}

/** The period of `viewsPerDay` ends at the reading. */
export const DEMAND_COLUMNS: Column<ReadingReport>[] = [
  time('demandFrom', (row) => row.viewsSince),
  figure('viewsPerDayWeek', 'rate', (row) => row.viewsPerDayWeek),
  figure('viewsToday', 'count', (row) => row.viewsToday),
];

export function itemColumns(run: RunReport): Column<ItemReport>[] {
  return [
    text('itemId', 'code', 16, (row) => row.itemId),
    text('title', 'text', 50, (row) => row.title),
    figure('price', 'money', (row) => row.price),
    ...readingColumns(run),
    text('seller', 'text', 24, (row) => row.card?.sellerName ?? null),
    text('notes', 'text', 36, (row, lang) => notesCell([...runWarnings(run, lang), ...readingRemarks(row, lang)])),
    text('link', 'link', 40, (row) => row.url),
    ...DEMAND_COLUMNS,
  ];
}
