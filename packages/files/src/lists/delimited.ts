import type { Text } from '@zamer/messages';
import { CsvError, type Options, parse } from 'csv-parse/sync';
import { numberHeaderRank } from './headers.ts';
import { LIST_LIMITS, overLimit } from './limits.ts';
import { type Row, SAMPLE_ROWS } from './sheet.ts';
import { likeness } from './values.ts';

/** With a weight each: commas are also decimal marks and punctuation. */
const SEPARATORS = new Map([
  ['\t', 1],
  [';', 0.95],
  ['|', 0.9],
  [',', 0.75],
]);
/** The comma in `2,2101E+11` separates nothing. */
const DECIMAL_COMMA_EXPONENT = /(?<![\w.])\d,\d+E\+\d+/gi;
const ALIGNMENT = / {2,}/;

export function readDelimited(source: string, name: Text): Row[] {
  if (occursOver(source, '\n', LIST_LIMITS.rows)) throw overLimit(name, 'rows');
  const [directive = '', declared] = /^\s*"?sep=(.)"?[;,\t ]*$/im.exec(source.slice(0, 200)) ?? [];
  const text = source.replace(directive, directive.replace(/./g, ''));
  const lines = text.split('\n');
  const sample = lines
    .filter((line) => !/^\s*(?:$|\/\/|#(?!\d*[\t;|,]))/.test(line))
    .slice(0, SAMPLE_ROWS)
    .map((line) => line.slice(0, 2000).replace(DECIMAL_COMMA_EXPONENT, '0'));

  const separator = declared ?? guessSeparator(sample);
  if (separator && occursOver(text, separator, LIST_LIMITS.cells)) throw overLimit(name, 'cells');
  if (!separator && isAligned(sample)) return numbered(lines, (line) => line.trim().split(ALIGNMENT));

  // A tab that turns up inside a line of a one-column list can only be a separator.
  const delimiter = separator ?? '\t';
  const rows =
    (text.includes('"') && readQuoted(text, delimiter)) ||
    numbered(lines, (line) => readLine(separator ? line : line.trim(), delimiter));
  return delimiter === ',' ? rejoinExponents(rows) : rows;
}

function occursOver(text: string, character: string, limit: number): boolean {
  let at = -1;
  for (let found = 0; found <= limit; found++) {
    at = text.indexOf(character, at + 1);
    if (at < 0) return false;
  }
  return true;
}

function numbered(lines: string[], split: (line: string) => string[]): Row[] {
  return lines.map((line, index) => ({ line: index + 1, cells: split(line) }));
}

function guessSeparator(sample: string[]): string | undefined {
  const lines = sample
    .join('\n')
    .replace(/(?<=^|[\t;|,=] ?)"(?:[^"]|""){0,2000}"(?= ?(?:[\t;|,]|$))/gm, (cell) => cell.replace(/[\t;|,\n"]/g, ' '))
    .split('\n');
  let best: { separator?: string; score: number } = { score: 0 };
  for (const [separator, weight] of SEPARATORS) {
    // Tabs also indent and pad.
    const rows = lines.map((line) => line.trim().split(separator)).filter((cells) => cells.length > 1);
    const share = rows.length / lines.length;
    const splitsHeader = rows
      .slice(0, 5)
      .some((cells) => cells.some((cell) => !/[\t;|]/.test(cell) && numberHeaderRank(cell) > 0));
    if (separator === ',' && share < 0.5 && !splitsHeader) continue;
    const evenness = commonest(rows.map((cells) => cells.length)).count / lines.length;
    const withNumber = rows.filter(holdsNumber).length / lines.length;
    const score = weight * (share + evenness / 2 + withNumber + Number(splitsHeader));
    if (score > best.score) best = { separator, score };
  }
  return best.separator;
}

function holdsNumber(cells: string[]): boolean {
  return cells.some((cell) => likeness(cell.trim()) === 1);
}

function commonest(values: number[]): { value: number; count: number } {
  const counts = new Map<number, number>();
  let best = { value: 0, count: 0 };
  for (const value of values) {
    const count = (counts.get(value) ?? 0) + 1;
    counts.set(value, count);
    if (count > best.count) best = { value, count };
  }
  return best;
}

/** Columns lined up with spaces, as against a number typed with doubled spaces. */
function isAligned(sample: string[]): boolean {
  const rows = sample.map((line) => line.trim().split(ALIGNMENT));
  return rows.filter((cells) => cells.length > 1 && holdsNumber(cells)).length >= rows.length / 2;
}

function parseCsv(text: string, delimiter: string, options: Options = {}): string[][] | undefined {
  try {
    return parse(text, { delimiter, record_delimiter: '\n', relax_quotes: true, relax_column_count: true, ...options });
  } catch (error) {
    if (error instanceof CsvError) return undefined;
    throw error;
  }
}

/** Nothing if a stray quote would swallow the rows below it: each line must then be read alone. */
function readQuoted(text: string, delimiter: string): Row[] | undefined {
  const unpadded = unpadQuotes(text, delimiter);
  const sample = parseCsv(unpadded, delimiter, { to: SAMPLE_ROWS, skip_empty_lines: true }) ?? [];
  const width = commonest(sample.map((cells) => cells.length)).value || 1;
  // csv-parse builds an Error for each record that is not as wide as the first, which is slow below a title.
  const records = parseCsv(`${delimiter.repeat(width - 1)}\n${unpadded}`, delimiter, { from: 2 });
  if (!records) return undefined;
  const rows: Row[] = [];
  let line = 1;
  for (const cells of records) {
    rows.push({ line, cells });
    const spanned = cells.some((cell) => cell.includes('\n')) ? cells.join(delimiter).split('\n') : [];
    const wholeRows = spanned
      .map((each) => each.split(delimiter))
      .filter((each) => each.length === width && holdsNumber(each));
    if (wholeRows.length > Math.max(1, spanned.length / 2)) return undefined;
    line += spanned.length || 1;
  }
  return rows;
}

/** People type a space after the separator, which would make the quotes that follow it part of the cell. */
function unpadQuotes(text: string, delimiter: string): string {
  return text.replace(/(?<=(^|[^ ])) *("(?:[^"\n]|""){0,2000}") *(?=(.|$))/gm, (whole, before, cell: string, after) =>
    [before, after].every((edge) => ['', '\n', delimiter].includes(edge)) ? cell : whole,
  );
}

function readLine(line: string, delimiter: string): string[] {
  return (line.includes('"') && parseCsv(line, delimiter)?.[0]) || line.split(delimiter);
}

/** An unquoted `2,2101E+11` makes its row one cell too wide. */
function rejoinExponents(rows: Row[]): Row[] {
  const exponentAt = (cells: string[]) =>
    cells.findIndex((cell, at) => /^\d+E\+\d+$/i.test(cell) && /^\d$/.test(cells[at - 1] ?? ''));
  const sound = rows.slice(0, SAMPLE_ROWS).filter(({ cells }) => cells.join('') && exponentAt(cells) < 0);
  const width = commonest(sound.map(({ cells }) => cells.length)).value;
  for (const { cells } of rows) {
    const at = cells.length > width ? exponentAt(cells) : -1;
    if (at > 0) cells.splice(at - 1, 2, `${cells[at - 1]},${cells[at]}`);
  }
  return rows;
}
