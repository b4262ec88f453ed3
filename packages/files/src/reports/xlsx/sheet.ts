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
export type Cell = { value: string | number; style: Style; link?: string } | null;

export interface Caption {
  value: string;
  style: Style;
}

export interface Layout {
  /** Lines above the header, each as wide as the table. */
  captions?: Caption[];
  /** Fits the width of a landscape A4 page, with the header on each. */
  printed?: boolean;
  opensFirst?: boolean;
}

const LINE_POINTS = 15;

/** A column narrower than this has its filter button under the title, and not beside it. */
const NARROW = 12;

const PAGE_SETUP =
  '<printOptions gridLines="1"/><pageMargins left="0.3" right="0.3" top="0.4" bottom="0.5" header="0.2" footer="0.2"/>' +
  '<pageSetup paperSize="9" orientation="landscape" fitToWidth="1" fitToHeight="0"/>' +
  '<headerFooter><oddFooter>&amp;L&amp;A&amp;R&amp;P / &amp;N</oddFooter></headerFooter>';

/** Excel does not fit a row to wrapped text when it opens a file. Lines break early, between words. */
export const heightOf = (text: string, width: number): number =>
  LINE_POINTS * Math.min(20, Math.max(1, Math.ceil((1.1 * text.length) / width)));

export interface Heading {
  title: string;
  width: number;
  numeric?: boolean;
}

/** One worksheet: a frozen header with filters, and rows. Text is always a string cell, and so never a formula. */
export class SheetWriter {
  readonly name: string;
  readonly body: Part;
  readonly relations: Part;
  readonly layout: Layout;
  readonly headerRow: number;
  rows = 0;
  links = 0;
  unlinked = 0;
  clipped = 0;
  readonly #letters: string[];
  readonly #limits: SheetLimits;
  /** The cells that are links: the sheet lists them after its last row. */
  #linked: string[] = [];

  private constructor(archive: Archive, name: string, columns: number, limits: SheetLimits, layout: Layout) {
    this.layout = layout;
    this.headerRow = (layout.captions?.length ?? 0) + 1;
    this.name = name;
    this.body = archive.part();
    this.relations = archive.part();
    this.#letters = Array.from({ length: columns }, (_, index) => columnLetters(index));
    this.#limits = limits;
  }

  static async start(
    archive: Archive,
    name: string,
    headings: Heading[],
    limits: SheetLimits,
    layout: Layout = {},
  ): Promise<SheetWriter> {
    const sheet = new SheetWriter(archive, name, headings.length, limits, layout);
    const { headerRow } = sheet;
    const widths = headings.map(
      ({ width }, index) => `<col min="${index + 1}" max="${index + 1}" width="${width}" customWidth="1"/>`,
    );
    await sheet.relations.write(RELATIONS_OPEN);
    await sheet.body.write(
      `${XML_HEAD}<worksheet xmlns="${MAIN_NAMESPACE}" xmlns:r="${OFFICE_RELATIONS}">` +
        (layout.printed ? '<sheetPr><pageSetUpPr fitToPage="1"/></sheetPr>' : '') +
        `<sheetViews><sheetView${layout.opensFirst ? ' tabSelected="1"' : ''} workbookViewId="0">` +
        `<pane xSplit="1" ySplit="${headerRow}" topLeftCell="B${headerRow + 1}" activePane="bottomRight" state="frozen"/>` +
        `</sheetView></sheetViews><sheetFormatPr defaultRowHeight="15"/><cols>${widths.join('')}</cols><sheetData>`,
    );
    const tableWidth = headings.reduce((sum, { width }) => sum + width, 0);
    for (const caption of layout.captions ?? []) await sheet.add([caption], heightOf(caption.value, tableWidth) + 6);
    const isNarrow = headings.some(({ width, numeric }) => numeric && width < NARROW);
    const header = headings.map(({ title, numeric }): Cell => ({
      value: title,
      style: isNarrow ? 'narrowHeader' : numeric ? 'figureHeader' : 'header',
    }));
    const titleHeights = headings.map(({ title, width }) => heightOf(title, width - 4));
    await sheet.add(header, isNarrow ? 5 * LINE_POINTS : Math.max(2 * LINE_POINTS, ...titleHeights) + 2);
    return sheet;
  }

  get full(): boolean {
    return this.rows >= this.#limits.rows || this.body.size >= MAX_SHEET_BYTES;
  }

  get range(): string {
    return `$A$${this.headerRow}:$${this.#letters.at(-1)}$${this.rows}`;
  }

  async add(cells: Cell[], height?: number): Promise<void> {
    const row = ++this.rows;
    let xml = height ? `<row r="${row}" ht="${height}" customHeight="1">` : `<row r="${row}">`;
    for (const [index, cell] of cells.entries()) {
      if (!cell) continue;
      const place = `${this.#letters[index]}${row}`;
      const { value } = cell;
      const isUnlinked = cell.link !== undefined && !(await this.#link(place, cell.link));
      const style = !isUnlinked ? cell.style : typeof value === 'number' ? 'whole' : 'general';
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
    const merged = (this.layout.captions ?? [])
      .map((_, index) => `<mergeCell ref="A${index + 1}:${this.#letters.at(-1)}${index + 1}"/>`)
      .join('');
    this.#linked = [];
    await this.relations.end(RELATIONS_CLOSE);
    await this.body.end(
      `</sheetData><autoFilter ref="${range}"/>${merged && `<mergeCells>${merged}</mergeCells>`}` +
        `${links && `<hyperlinks>${links}</hyperlinks>`}${this.layout.printed ? PAGE_SETUP : ''}` +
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
