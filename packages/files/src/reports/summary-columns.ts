import { type ArticulumSummary, type Certainty, certaintyOf, type Figure } from '@zamer/domain';
import { message, render } from '@zamer/messages';
import { type Column, countOf, figure, notesCell, text, time } from './columns.ts';
import type { Tone } from './palette.ts';
import { articulumWarnings, hasUnconfirmedMinimum, runWarnings } from './remarks.ts';
import type { Selection } from './selection.ts';
import { type Header, outcomeLabel, outcomeText, regionText, shownOutcome, yesOrNo } from './words.ts';

type PartColumn = Column<ArticulumSummary>;

/** A figure that has a header of the same name. */
export type Headed = Figure & Header;

export const money = (name: Headed): PartColumn => figure(name, 'money', (row) => row[name]);

export const rate = (name: Headed): PartColumn => figure(name, 'rate', (row) => row[name]);

export const count = (name: Headed): PartColumn =>
  figure(name, 'count', (row) => (row[name] === null ? null : countOf(row, row[name])));

export const ARTICULUM: PartColumn = text('articulum', 'code', 20, (row) => row.articulum);

export const MARKET_PRICE: PartColumn = { ...money('marketPrice'), link: (row) => row.marketUrl };

const TONES: Record<Certainty, Tone> = { sure: 'priced', old: 'too_few', doubtful: 'caution', unpriced: 'no_results' };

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
    count('offers'),
    count('sellers'),
    { ...money('minPrice'), tone: (row) => (hasUnconfirmedMinimum(row) ? 'caution' : null) },
    money('lowerQuartile'),
    money('medianPrice'),
    money('upperQuartile'),
    money('maxPrice'),
    rate('viewsPerDay'),
    figure('viewsGained', 'count', (row) => row.viewsGained),
    figure('viewsTotal', 'count', (row) => row.viewsTotal),
    text('notes', 'text', 60, (row, lang) => notesCell([...runWarnings(run, lang), ...articulumWarnings(row, lang)])),
    text('cheapest', 'link', 30, (row) => row.cheapestUrl),
    figure('found', 'count', (row) => countOf(row, row.found)),
    count('unverifiedOffers'),
    money('previousMinPrice'),
    money('previousMedianPrice'),
    count('appeared'),
    count('went'),
  ];
}

function trailingColumns(selection: Selection): PartColumn[] {
  return [
    time('observedAt', (row) => row.observedAt),
    time('measuredAt', (row) => row.measuredAt),
    text('region', 'text', 40, (row, lang) => regionText(row.region ?? selection.run.region, lang) || null),
    count('confirmedOffers'),
    money('confirmedMinPrice'),
    money('confirmedMedianPrice'),
    text('minPriceConfirmed', 'text', 16, (row, lang) =>
      row.minPrice === null ? null : yesOrNo(row.minPriceConfirmed, lang),
    ),
    money('inStockMinPrice'),
    rate('viewsPerDayWeek'),
    count('viewsToday'),
    rate('viewsPerAdvert'),
    figure('demandOffers', 'count', (row) => (row.viewsPerDay === null ? null : row.demandOffers)),
    time('demandFrom', (row) => row.demandFrom),
    time('demandTo', (row) => row.demandTo),
    count('wentThisWeek'),
    money('marketPrice'),
    certaintyColumn(selection),
    money('margin'),
    money('netMargin'),
    rate('marginPercent'),
    count('rivals'),
    count('rivalsInStock'),
    count('rivalsToOrder'),
    count('score'),
    count('ownRank'),
    money('undercutBy'),
    money('priceRoom'),
  ];
}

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
  const trailing = [...trailingColumns(selection), ...last].map((column) => {
    let header = render(column.header, lang);
    while (run.columns.includes(header)) header += ' (Zamer)';
    return { ...column, header };
  });
  return [...leadingColumns(selection), ...own, ...trailing];
}
