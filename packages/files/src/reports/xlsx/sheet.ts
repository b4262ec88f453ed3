import { clip } from '../figures.ts';
import type { Archive, Part } from './archive.ts';
import { type Style, STYLE_IDS } from './styles.ts';
import {
  columnLetters,
  escapeCellText,
  escapeXml,
  MAIN_NAMESPACE,
  OFFICE_RELATIONS,
  RELATIONS_CLOSE,
  RELATIONS_OPEN,
  XML_HEAD,
} from './xml.ts';

export interface SheetLimits {
  /** With the header. */
  rows: number;
  links: number;
}

export const EXCEL_LIMITS: SheetLimits = { rows: 1_048_576, links: 65_530 };

export const MAX_CELL_CHARACTERS = 32_767;

const MAX_LINK_CHARACTERS = 2079;

/** Under what a zip entry can count, and what readers that count it signed accept. */
const MAX_SHEET_BYTES = 2_000_000_000;

/** A cell of the `link` style holds its own address, so nothing is lost where it cannot be a link. */
export type Cell = { value: string | number; style: Style } | null;

export interface Heading {
  title: string;
  width: number;
  numeric?: boolean;
}

/** One worksheet: a frozen header with filters, and rows. Text is always a string cell, and so never a formula. */
export class Sheet {
  readonly name: string;
  readonly body: Part;
  readonly relations: Part;
  rows = 0;
  links = 0;
  unlinked = 0;
  clipped = 0;
  readonly #letters: string[];
  readonly #limits: SheetLimits;
  /** The cells that are links: the sheet lists them after its last row. */
  #linked: string[] = [];

  private constructor(archive: Archive, name: string, columns: number, limits: SheetLimits) {
    this.name = name;
    this.body = archive.part();
    this.relations = archive.part();
    this.#letters = Array.from({ length: columns }, (_, index) => columnLetters(index));
    this.#limits = limits;
  }

  static async start(archive: Archive, name: string, headings: Heading[], limits: SheetLimits): Promise<Sheet> {
    const sheet = new Sheet(archive, name, headings.length, limits);
    const widths = headings.map(
      ({ width }, index) => `<col min="${index + 1}" max="${index + 1}" width="${width}" customWidth="1"/>`,
    );
    await sheet.relations.write(RELATIONS_OPEN);
    await sheet.body.write(
      `${XML_HEAD}<worksheet xmlns="${MAIN_NAMESPACE}" xmlns:r="${OFFICE_RELATIONS}"><sheetViews><sheetView workbookViewId="0">` +
        '<pane xSplit="1" ySplit="1" topLeftCell="B2" activePane="bottomRight" state="frozen"/>' +
        `</sheetView></sheetViews><sheetFormatPr defaultRowHeight="15"/><cols>${widths.join('')}</cols><sheetData>`,
    );
    const header = headings.map(({ title, numeric }): Cell => ({
      value: title,
      style: numeric ? 'figureHeader' : 'header',
    }));
    await sheet.add(header, 32);
    return sheet;
  }

  get full(): boolean {
    return this.rows >= this.#limits.rows || this.body.size >= MAX_SHEET_BYTES;
  }

  get range(): string {
    return `$A$1:$${this.#letters.at(-1)}$${this.rows}`;
  }

  async add(cells: Cell[], height?: number): Promise<void> {
    const row = ++this.rows;
    let xml = height ? `<row r="${row}" ht="${height}" customHeight="1">` : `<row r="${row}">`;
    for (const [index, cell] of cells.entries()) {
      if (!cell) continue;
      const place = `${this.#letters[index]}${row}`;
      const { value } = cell;
      const style = cell.style === 'link' && !(await this.#link(place, String(value))) ? 'general' : cell.style;
      xml += `<c r="${place}" s="${STYLE_IDS[style]}"`;
      if (typeof value === 'number') {
        xml += `><v>${value}</v></c>`;
      } else {
        if (value.length > MAX_CELL_CHARACTERS) this.clipped++;
        xml += ` t="inlineStr"><is><t xml:space="preserve">${escapeCellText(clip(value, MAX_CELL_CHARACTERS))}</t></is></c>`;
      }
    }
    await this.body.write(`${xml}</row>`);
  }

  async end(): Promise<void> {
    const range = this.range.replaceAll('$', '');
    const links = this.#linked.map((place, index) => `<hyperlink ref="${place}" r:id="rId${index + 1}"/>`).join('');
    this.#linked = [];
    await this.relations.end(RELATIONS_CLOSE);
    await this.body.end(
      `</sheetData><autoFilter ref="${range}"/>${links && `<hyperlinks>${links}</hyperlinks>`}` +
        // Otherwise Excel flags every part number, and offers to make a number of it.
        `<ignoredErrors><ignoredError sqref="${range}" numberStoredAsText="1"/></ignoredErrors></worksheet>`,
    );
  }

  async #link(place: string, address: string): Promise<boolean> {
    if (address.length > MAX_LINK_CHARACTERS) return false;
    if (this.links >= this.#limits.links) {
      this.unlinked++;
      return false;
    }
    this.#linked.push(place);
    await this.relations.write(
      `<Relationship Id="rId${++this.links}" Type="${OFFICE_RELATIONS}/hyperlink" Target="${escapeXml(address)}" TargetMode="External"/>`,
    );
    return true;
  }
}
