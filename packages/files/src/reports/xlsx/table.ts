import { type Language, render } from '@zamer/messages';
import { type Column, isFigure } from '../columns.ts';
import { present } from '../remarks.ts';
import { say, type SheetName } from '../words.ts';
import type { Archive } from './archive.ts';
import { cellsOf } from './cells.ts';
import { type Cell, type Layout, MAX_CELL_CHARACTERS, SheetWriter, type SheetLimits } from './sheet.ts';

export interface Book {
  archive: Archive;
  lang: Language;
  limits: SheetLimits;
}

/** Rows of one kind, on as many sheets as they need: none, until there is a row or `show` is called. */
export class Table<Row> {
  readonly sheets: SheetWriter[] = [];
  readonly #book: Book;
  readonly #name: string;
  readonly #columns: Column<Row>[];
  readonly #layout: Layout;

  constructor(book: Book, name: SheetName, columns: Column<Row>[], layout: Layout = {}) {
    this.#book = book;
    this.#name = say(`sheet.${name}`, book.lang);
    this.#columns = columns;
    this.#layout = layout;
  }

  async show(): Promise<void> {
    if (this.sheets.length === 0) await this.#nextSheet();
  }

  add(row: Row): Promise<void> {
    return this.addCells(cellsOf(this.#columns, row, this.#book.lang));
  }

  async addCells(cells: Cell[]): Promise<void> {
    const last = this.sheets.at(-1);
    const sheet = last && !last.full ? last : await this.#nextSheet();
    await sheet.add(cells);
  }

  async end(): Promise<void> {
    await this.sheets.at(-1)?.end();
  }

  /** Where Excel's limits changed what the reader will find. */
  notes(): string[] {
    const { lang, limits } = this.#book;
    const sheet = this.#name;
    const further = this.sheets
      .slice(1)
      .map(({ name }) => say('quoted', lang, { name }))
      .join(', ');
    const clipped = this.sheets.reduce((sum, each) => sum + each.clipped, 0);
    return present([
      further && say('limit.sheet_rows', lang, { sheet, further }),
      this.sheets.some(({ unlinked }) => unlinked > 0) && say('limit.sheet_links', lang, { sheet, n: limits.links }),
      clipped > 0 && say('limit.cell', lang, { sheet, length: MAX_CELL_CHARACTERS, n: clipped }),
    ]);
  }

  async #nextSheet(): Promise<SheetWriter> {
    const { archive, lang, limits } = this.#book;
    await this.end();
    const isFirst = this.sheets.length === 0;
    const name = isFirst ? this.#name : `${this.#name} ${this.sheets.length + 1}`;
    const headings = this.#columns.map((column) => ({
      title: render(column.header, lang),
      width: column.width,
      numeric: isFigure(column),
    }));
    const layout = { ...this.#layout, opensFirst: isFirst && this.#layout.opensFirst };
    const sheet = await SheetWriter.start(archive, name, headings, limits, layout);
    this.sheets.push(sheet);
    return sheet;
  }
}
