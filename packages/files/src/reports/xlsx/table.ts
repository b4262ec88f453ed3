import { type Column, type ColumnKind, NUMBER_KINDS } from '../columns.ts';
import { moscowClock, numberText, plainNumber, webAddress } from '../figures.ts';
import type { Language } from '../options.ts';
import { words } from '../words.ts';
import type { Archive } from './archive.ts';
import { type Cell, MAX_CELL_CHARACTERS, Sheet, type SheetLimits } from './sheet.ts';
import type { Style } from './styles.ts';

const DAY_MS = 86_400_000;

/** Excel counts days, and this is 1 January 1970. */
const UNIX_EPOCH_DAY = 25_569;

export interface Book {
  archive: Archive;
  lang: Language;
  limits: SheetLimits;
}

/** Rows of one kind, on as many sheets as they need: none, until there is a row or `show` is called. */
export class Table<Row> {
  readonly sheets: Sheet[] = [];
  readonly #book: Book;
  readonly #name: string;
  readonly #columns: Column<Row>[];

  constructor(book: Book, name: string, columns: Column<Row>[]) {
    this.#book = book;
    this.#name = name;
    this.#columns = columns;
  }

  async show(): Promise<void> {
    if (this.sheets.length === 0) await this.#nextSheet();
  }

  async add(row: Row, outcomeStyle: Style = 'general'): Promise<void> {
    const last = this.sheets.at(-1);
    const sheet = last && !last.full ? last : await this.#nextSheet();
    await sheet.add(this.#columns.map(({ kind, value }) => cellOf(kind, value(row, this.#book.lang), outcomeStyle)));
  }

  async end(): Promise<void> {
    await this.sheets.at(-1)?.end();
  }

  /** Where Excel's limits changed what the reader will find. */
  notes(): string[] {
    const { lang, limits } = this.#book;
    const [links, characters] = [limits.links, MAX_CELL_CHARACTERS].map((limit) => numberText(limit, lang));
    const name = this.#name;
    const further = this.sheets.slice(1).map((sheet) => sheet.name);
    const clipped = this.sheets.reduce((sum, sheet) => sum + sheet.clipped, 0);
    return [
      further.length > 0 &&
        words(
          `"${name}" has more rows than an Excel sheet holds, and continues on "${further.join('", "')}".`,
          `Строки листа «${name}» не поместились на один лист Excel. Продолжение: «${further.join('», «')}».`,
        ),
      this.sheets.some((sheet) => sheet.unlinked > 0) &&
        words(
          `"${name}": Excel allows ${links} links on a sheet, so the addresses after those are plain text.`,
          `«${name}»: предел ссылок на листе Excel — ${links}, остальные адреса записаны текстом.`,
        ),
      clipped > 0 &&
        words(
          `"${name}": cells cut to Excel's ${characters} characters: ${clipped}. A .json report has them whole.`,
          `«${name}»: ячеек, обрезанных до ${characters} знаков (предел Excel): ${clipped}. Полный текст есть в отчёте .json.`,
        ),
    ].flatMap((note) => (note ? note[lang] : []));
  }

  async #nextSheet(): Promise<Sheet> {
    const { archive, lang, limits } = this.#book;
    await this.end();
    const name = this.sheets.length === 0 ? this.#name : `${this.#name} ${this.sheets.length + 1}`;
    const headings = this.#columns.map(({ header, width, kind }) => ({
      title: header[lang],
      width,
      numeric: NUMBER_KINDS.some((one) => one === kind),
    }));
    const sheet = await Sheet.start(archive, name, headings, limits);
    this.sheets.push(sheet);
    return sheet;
  }
}

function cellOf(kind: ColumnKind, value: string | number | null, outcomeStyle: Style): Cell {
  if (value === null) return null;
  if (typeof value === 'number') return Number.isFinite(value) ? { value, style: numberStyle(kind, value) } : null;
  switch (kind) {
    case 'code':
      return { value, style: 'code' };
    case 'outcome':
      return { value, style: outcomeStyle };
    case 'link':
      return { value, style: webAddress(value) ? 'link' : 'general' };
    case 'time':
      return { value: moscowClock(value).getTime() / DAY_MS + UNIX_EPOCH_DAY, style: 'time' };
    case 'cell': {
      const number = plainNumber(value);
      if (!number) return { value, style: 'general' };
      return {
        value: number.value,
        style: (['plainNumber', 'tenths', 'hundredths'] as const)[number.decimals] ?? 'general',
      };
    }
    default:
      return { value, style: 'general' };
  }
}

/** Prices show in whole roubles, so that a column's digits line up; the cell keeps the kopecks. */
function numberStyle(kind: ColumnKind, value: number): Style {
  if (kind === 'rate') return value > 0 && value < 0.05 ? 'hundredths' : 'tenths';
  return kind === 'change' ? 'change' : 'whole';
}
