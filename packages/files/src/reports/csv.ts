import { render } from '@zamer/messages';
import { stringify } from 'csv-stringify/sync';
import { type Column, type ColumnKind, itemColumns, text } from './columns.ts';
import { moscowTimeText, plainNumber, toHundredths } from './figures.ts';
import type { Language } from './options.ts';
import type { Chunks, Selection } from './selection.ts';
import { summaryColumns } from './summary-columns.ts';
import { say } from './words.ts';

const BOM = '\ufeff';

const STARTS_A_FORMULA = /^[\s\p{Cf}]*[=+\-@＝＋－＠]/u;

/** Excel makes a number, a date or a time of such text: 0004212112, 06E103404, 12-05, MAR1. */
const LOOKS_LIKE_A_VALUE =
  /^ *(?:[(.,$€₽]* *\d|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|янв|фев|мар|апр|ма[йя]|июн|июл|авг|сен|окт|ноя|дек)\p{L}*[ ./-]*\d)/iu;

/** What may stand inside `="…"`: nothing that could end the string, or the cell under another separator. */
const INERT = /^[\p{L}\p{N} \u00a0.,:/%()+_$€₽-]{1,64}$/u;

/** The summary, or the listings when the run has nothing else. */
export async function* csvReport(selection: Selection): Chunks {
  const { run, lang } = selection;
  // A CSV has no place but its rows for what concerns them all, and once is enough.
  const leftOut = text('leftOut', 'text', 0, () => (selection.chosen === 1 ? run.leftOut.join(' · ') : null));
  const { narrowed } = run;
  const filter = text('filter', 'text', 0, () =>
    narrowed && selection.chosen === 1
      ? say('filtered_of', lang, { total: narrowed.total, filters: narrowed.conditions.join('; ') })
      : null,
  );
  const summary = [...summaryColumns(selection, [leftOut]), ...(narrowed ? [filter] : [])];
  for await (const articulum of selection.articulums(true)) {
    if (selection.chosen === 1) yield header(summary, lang);
    yield record(summary, articulum, lang);
  }

  const columns = itemColumns(run);
  let items = 0;
  for await (const item of selection.items()) {
    if (selection.seen > 0) {
      selection.notes.push(say('limit.csv_items', lang));
      break;
    }
    if (items++ === 0) yield header(columns, lang);
    yield record(columns, item, lang);
  }
  if (selection.chosen === 0 && items === 0) yield header(summary, lang);
}

function header<Row>(columns: Column<Row>[], lang: Language): string {
  return BOM + line(columns.map((column) => textField(render(column.header, lang))));
}

function record<Row>(columns: Column<Row>[], row: Row, lang: Language): string {
  return line(columns.map((column) => field(column.kind, column.value(row, lang))));
}

function line(fields: string[]): string {
  // Commas are quoted for LibreOffice, which by default splits at them too.
  return stringify([fields], { delimiter: ';', record_delimiter: 'windows', quoted_match: ',' });
}

function field(kind: ColumnKind, value: string | number | null): string {
  if (value === null) return '';
  if (typeof value === 'number') return String(toHundredths(value)).replace('.', ',');
  if (kind === 'time') return moscowTimeText(value);
  if (kind === 'day') return moscowTimeText(value).slice(0, 10);
  const number = kind === 'cell' && plainNumber(value);
  return number ? number.value.toFixed(number.decimals).replace('.', ',') : textField(value);
}

function textField(raw: string): string {
  // A spreadsheet set to another separator starts a new cell after a comma, a tab or a line break, quoted or not.
  const flat = raw.replace(/\p{Cc}+/gu, ' ').replace(/,(?="*[=+\-@])/g, ', ');
  if (STARTS_A_FORMULA.test(flat)) return `'${flat}`;
  return LOOKS_LIKE_A_VALUE.test(flat) && INERT.test(flat) ? `="${flat}"` : flat;
}
