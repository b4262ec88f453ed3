import {
  type ArticulumSummary,
  type Certainty,
  certaintyOf,
  FIGURES,
  LISTED_FIGURES,
  type ListedFigure,
} from '@zamer/domain';
import { message, render } from '@zamer/messages';
import { type Column, countOf, figure, notesCell, text, time } from './columns.ts';
import { sourceOfCost } from './costs.ts';
import type { Tone } from './palette.ts';
import { articulumWarnings, hasUnconfirmedMinimum, runWarnings } from './remarks.ts';
import type { Selection } from './selection.ts';
import { outcomeLabel, outcomeText, regionText, shownOutcome, yesOrNo } from './words.ts';

type PartColumn = Column<ArticulumSummary>;

export function figureColumn(name: ListedFigure): PartColumn {
  const { kind } = FIGURES[name];
  const value = (row: ArticulumSummary) =>
    kind === 'count' && row[name] !== null ? countOf(row, row[name]) : row[name];
  return figure(name, kind, value);
}

export const COST_SOURCE: PartColumn[] = [
  text('source', 'text', 18, sourceOfCost),
  text('listedAt', 'day', 12, (row) => (row.cost === null ? null : row.costListedAt)),
];

export const ARTICULUM: PartColumn = text('articulum', 'code', 20, (row) => row.articulum);

export const MARKET_PRICE: PartColumn = { ...figureColumn('marketPrice'), link: (row) => row.marketUrl };

const TONES: Record<Certainty, Tone> = {
  sure: 'priced',
  thin: 'too_few',
  old: 'too_few',
  doubtful: 'caution',
  unpriced: 'no_results',
};

/** "No market price" would be a finding, and these have none. */
const isUnmeasured = ({ outcome, marketPrice }: ArticulumSummary) =>
  marketPrice === null && (outcome === 'failed' || outcome === 'pending');

export const certaintyColumn = ({ run, asOf }: Selection): PartColumn => ({
  ...text<ArticulumSummary>('certainty', 'text', 18, (row, lang) =>
    isUnmeasured(row)
      ? outcomeLabel(row.outcome, lang, run.status)
      : render(message(`certainty.${certaintyOf(row, asOf)}`), lang),
  ),
  tone: (row) => (isUnmeasured(row) ? shownOutcome(row.outcome, run.status) : TONES[certaintyOf(row, asOf)]),
});

/** Programs read these by place, and the user's own columns after them. */
function leadingColumns({ run }: Selection): PartColumn[] {
  return [
    ARTICULUM,
    {
      ...text<ArticulumSummary>('outcome', 'text', 28, (row, lang) => outcomeText(row, lang, run.status)),
      // Green would say that all is well.
      tone: (row) => (row.incomplete && row.outcome === 'priced' ? 'caution' : shownOutcome(row.outcome, run.status)),
    },
    figureColumn('offers'),
    figureColumn('sellers'),
    { ...figureColumn('minPrice'), tone: (row) => (hasUnconfirmedMinimum(row) ? 'caution' : null) },
    figureColumn('lowerQuartile'),
    figureColumn('medianPrice'),
    figureColumn('upperQuartile'),
    figureColumn('maxPrice'),
    figureColumn('viewsPerDay'),
    figure('viewsGained', 'count', (row) => row.viewsGained),
    figure('viewsTotal', 'count', (row) => row.viewsTotal),
    text('notes', 'text', 60, (row, lang) => notesCell([...runWarnings(run, lang), ...articulumWarnings(row, lang)])),
    text('cheapest', 'link', 30, (row) => row.cheapestUrl),
    figure('found', 'count', (row) => countOf(row, row.found)),
    figureColumn('unverifiedOffers'),
    figureColumn('previousMinPrice'),
    figureColumn('previousMedianPrice'),
    figureColumn('appeared'),
    figureColumn('went'),
  ];
}

function trailingColumns(selection: Selection): PartColumn[] {
  return [
    time('observedAt', (row) => row.observedAt),
    time('measuredAt', (row) => row.measuredAt),
    text('region', 'text', 40, (row, lang) => regionText(row.region ?? selection.run.region, lang) || null),
    figureColumn('confirmedOffers'),
    figureColumn('confirmedMinPrice'),
    figureColumn('confirmedMedianPrice'),
    text('minPriceConfirmed', 'text', 16, (row, lang) =>
      row.minPrice === null ? null : yesOrNo(row.minPriceConfirmed, lang),
    ),
    figureColumn('inStockMinPrice'),
    figureColumn('viewsPerDayWeek'),
    figureColumn('viewsToday'),
    figureColumn('viewsPerAdvert'),
    figure('demandOffers', 'count', (row) => (row.viewsPerDay === null ? null : row.demandOffers)),
    time('demandFrom', (row) => row.demandFrom),
    time('demandTo', (row) => row.demandTo),
    figureColumn('wentThisWeek'),
    figureColumn('marketPrice'),
    certaintyColumn(selection),
    figureColumn('margin'),
    figureColumn('netMargin'),
    figureColumn('marginPercent'),
    figureColumn('rivals'),
    figureColumn('rivalsInStock'),
    figureColumn('rivalsToOrder'),
    figureColumn('score'),
    figureColumn('ownRank'),
    figureColumn('undercutBy'),
    figureColumn('priceRoom'),
  ];
}

/** A summary may be loaded again as a list, where these headers would be taken for the dealer's own. */
const ECHOES: ListedFigure[] = ['cost', 'ownPrice'];

/** `last` are the format's own columns. */
export function summaryColumns(selection: Selection, last: PartColumn[] = []): PartColumn[] {
  const { run, lang } = selection;
  const own = run.columns.map((header, index): PartColumn => ({
    header,
    kind: 'cell',
    width: 20,
    value: (row) => row.cells[index] || null,
  }));
  // Whoever looks for one of the user's columns by its header must not find ours.
  const placed = [...leadingColumns(selection), ...trailingColumns(selection), ...last];
  const headers = new Set(placed.map(({ header }) => render(header, 'en')));
  // A figure that has no place above comes after all that have, where it moves none of them.
  const others = LISTED_FIGURES.filter((name) => !ECHOES.includes(name))
    .map(figureColumn)
    .filter(({ header }) => !headers.has(render(header, 'en')));
  const cost = figure<ArticulumSummary>('totalCost', 'money', (row) => row.cost);
  const trailing = [...trailingColumns(selection), ...last, cost, ...COST_SOURCE, ...others].map((column) => {
    let header = render(column.header, lang);
    while (run.columns.includes(header)) header += ' (Zamer)';
    return { ...column, header };
  });
  return [...leadingColumns(selection), ...own, ...trailing];
}
