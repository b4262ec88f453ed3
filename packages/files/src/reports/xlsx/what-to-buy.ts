import { type ArticulumSummary, CERTAINTIES, certaintyOf, DAY_MS, prospectOf } from '@zamer/domain';
import { render } from '@zamer/messages';
import { type Column, figure, isFigure, longestWord, text } from '../columns.ts';
import { dayText } from '../figures.ts';
import { present, runWarnings } from '../remarks.ts';
import type { Selection } from '../selection.ts';
import { ARTICULUM, certaintyColumn, COST_SOURCE, figureColumn, MARKET_PRICE } from '../summary-columns.ts';
import { regionText, say } from '../words.ts';
import { cellsOf } from './cells.ts';
import type { Caption, Cell } from './sheet.ts';
import { type Book, Table } from './table.ts';

/** An optional column gives up its room on the page when no row has a value for it. */
type BuyColumn = Column<ArticulumSummary> & { optional?: true };

const optional = (column: Column<ArticulumSummary>): BuyColumn => ({ ...column, optional: true });

function buyColumns(selection: Selection): BuyColumn[] {
  const daysSince = (time: string) => Math.max(0, Math.floor((+selection.asOf - Date.parse(time)) / DAY_MS));
  return [
    { ...ARTICULUM, width: 16 },
    optional(text('name', 'text', 22, (row) => row.name)),
    certaintyColumn(selection),
    figureColumn('score'),
    figureColumn('cost'),
    ...COST_SOURCE.map(optional),
    MARKET_PRICE,
    optional(figure('fees', 'money', (row) => row.fees || null)),
    figureColumn('netMargin'),
    figureColumn('marginPercent'),
    figureColumn('rivals'),
    figureColumn('rivalsInStock'),
    figureColumn('rivalsToOrder'),
    figureColumn('genuineViewsPerDay'),
    optional(figureColumn('departedViewsPerDay')),
    optional(figureColumn('viewsPerDayWeek')),
    figureColumn('viewsPerDay'),
    figureColumn('viewsPerAdvert'),
    optional(figure('viewsToday', 'count', (row) => (row.viewsPerDay === null ? row.viewsToday : null))),
    figureColumn('wentThisWeek'),
    text('measuredAt', 'day', 11, (row) => row.measuredAt),
    figure('age', 'count', (row) => (row.measuredAt === null ? null : daysSince(row.measuredAt))),
    optional(figureColumn('ownRank')),
  ];
}

interface Entry {
  prospect: number;
  certainty: number;
  score: number | null;
  netMargin: number | null;
  cells: Cell[];
}

/** Unknown comes after a loss. */
const highestFirst = (a: number | null, b: number | null) => (b ?? -Number.MAX_VALUE) - (a ?? -Number.MAX_VALUE);

/** Every part, best buy first. Ranking needs them all, so each waits here as its one line of cells. */
export class WhatToBuy {
  readonly #selection: Selection;
  readonly #columns: BuyColumn[];
  readonly #entries: Entry[] = [];
  #hasCosts = false;

  constructor(selection: Selection) {
    this.#selection = selection;
    this.#columns = buyColumns(selection);
  }

  add(part: ArticulumSummary): void {
    const { asOf, lang } = this.#selection;
    const certainty = CERTAINTIES.indexOf(certaintyOf(part, asOf));
    const { score, netMargin } = part;
    this.#entries.push({
      prospect: prospectOf(part),
      certainty,
      score,
      netMargin,
      cells: cellsOf(this.#columns, part, lang),
    });
    this.#hasCosts ||= part.cost !== null;
  }

  async write(book: Book): Promise<Table<ArticulumSummary>> {
    const ranked = this.#entries.sort(
      (a, b) =>
        a.prospect - b.prospect ||
        a.certainty - b.certainty ||
        highestFirst(a.score, b.score) ||
        highestFirst(a.netMargin, b.netMargin),
    );
    const isShown = this.#columns.map((column, index) => !column.optional || ranked.some(({ cells }) => cells[index]));
    const shown = <T>(row: T[]) => row.filter((_, index) => isShown[index]);
    const columns = shown(this.#columns).map((column) =>
      isFigure(column) ? { ...column, width: Math.max(10, longestWord(render(column.header, book.lang)) + 2) } : column,
    );
    const table = new Table(book, 'buy', columns, { captions: this.#captions(), printed: true, opensFirst: true });
    for (const { cells } of ranked) await table.addCells(shown(cells));
    return table;
  }

  #captions(): Caption[] {
    const { run, lang, asOf } = this.#selection;
    const warnings = present([...runWarnings(run, lang), !this.#hasCosts && say('buy.no_costs', lang)]).join('. ');
    const scope = present([
      say('buy.as_of', lang, { day: dayText(asOf.toISOString(), lang) }),
      run.region && say('region', lang, { region: regionText(run.region, lang) }),
    ]);
    const formula: Caption = { value: [say('buy.formula', lang), ...scope].join(' '), style: 'paragraph' };
    return warnings ? [{ value: warnings, style: 'warning' }, formula] : [formula];
  }
}
