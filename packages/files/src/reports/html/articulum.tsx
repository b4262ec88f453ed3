import { type ArticulumReport, certaintyOf, type ListedFigure } from '@zamer/domain';
import { type Language, message, render } from '@zamer/messages';
import { countOf } from '../columns.ts';
import { costText, offerText } from '../costs.ts';
import { cheapestFirst, numberText, timeText } from '../figures.ts';
import { pricePlot } from '../price-plot.ts';
import { articulumWarnings, hasUnconfirmedMinimum } from '../remarks.ts';
import type { Selection } from '../selection.ts';
import { type Header, headerText, outcomeText, regionText, say, shownOutcome } from '../words.ts';
import { Facts, GoneRow, Link, ListingRow, ListingTable, observedText, Remarks } from './listings.tsx';
import { NARROW_PX } from './styles.ts';

/** In threes, as a phone shows them. */
const FIGURES = [
  'offers',
  'confirmedOffers',
  'sellers',
  'minPrice',
  'medianPrice',
  'maxPrice',
  'confirmedMinPrice',
  'confirmedMedianPrice',
  'viewsPerDay',
] as const satisfies ListedFigure[];

/** A narrow screen has no header row, so each figure gets its label from here and not from every row's markup. */
export function figureLabelStyles(lang: Language): string {
  const rules = FIGURES.map(
    (name, index) => `.line > span:nth-of-type(${index + 1})::before { content: "${headerText(name, lang)}"; }`,
  );
  return `@media screen and (max-width: ${NARROW_PX}px) { ${rules.join(' ')} }`;
}

export function HeadLine({ lang }: { lang: Language }) {
  return (
    <div class="line head">
      <b>{headerText('articulum', lang)}</b>
      <div>{headerText('outcome', lang)}</div>
      {FIGURES.map((name) => (
        <span>{headerText(name, lang)}</span>
      ))}
    </div>
  );
}

interface Props {
  articulum: ArticulumReport;
  selection: Selection;
}

export function PlainRow(props: Props) {
  return (
    <div class={`row line ${props.articulum.outcome}`}>
      <Line {...props} />
    </div>
  );
}

export function DetailedRow({ maxListings, open, ...props }: Props & { maxListings: number; open: boolean }) {
  const { articulum, selection } = props;
  const { lang } = selection;
  const listings = cheapestFirst(articulum.listings).slice(0, maxListings);
  const gone = articulum.gone.slice(0, maxListings - listings.length);
  const more = articulum.listings.length + articulum.gone.length - listings.length - gone.length;
  const plot = pricePlot(articulum.listings, lang);
  return (
    <details class={`row ${articulum.outcome}`} open={open}>
      <summary class="line">
        <Line {...props} />
      </summary>
      <div class="detail">
        <div class="overview">
          {plot && (
            <div
              class="plot"
              role="img"
              aria-label={headerText('unitPrice', lang)}
              dangerouslySetInnerHTML={{ __html: plot }}
            />
          )}
          <FigureList rows={marketFigures(articulum)} lang={lang} />
          <FigureList rows={dealerFigures(articulum)} lang={lang} />
        </div>
        <ListingTable last="verdict" lang={lang}>
          {listings.map((listing) => (
            <ListingRow listing={listing} selection={selection} />
          ))}
          {gone.map((listing) => (
            <GoneRow listing={listing} missedAt={articulum.observedAt} lang={lang} />
          ))}
        </ListingTable>
        {more > 0 && <p class="banner">{say('limit.listings', lang, { n: more })}</p>}
      </div>
    </details>
  );
}

function Line({ articulum, selection }: Props) {
  const { run, lang } = selection;
  const cells = run.columns.flatMap((header, index) =>
    articulum.cells[index] ? `${header}: ${articulum.cells[index]}` : [],
  );
  const badge = `badge ${shownOutcome(articulum.outcome, run.status)}${articulum.incomplete ? ' incomplete' : ''}`;
  return (
    <>
      <b>{articulum.articulum}</b>
      <div>
        <span class={badge}>{outcomeText(articulum, lang, run.status)}</span>
      </div>
      {FIGURES.map((name) => {
        const value = articulum[name];
        const shown = numberText(value === null ? null : countOf(articulum, value), lang);
        if (name !== 'minPrice') return <span>{shown}</span>;
        const link = <Link url={articulum.cheapestUrl}>{shown}</Link>;
        return <span>{hasUnconfirmedMinimum(articulum) ? <span class="unconfirmed">? {link}</span> : link}</span>;
      })}
      <Facts facts={standingOf(articulum, selection)} />
      <Facts facts={articulum.supplierOffers.map((offer) => offerText(offer, articulum, lang))} />
      <Facts facts={[cells.join(' · ')]} />
      <Remarks remarks={articulumWarnings(articulum, lang)} />
    </>
  );
}

/** When and where the figures were observed, and what they come to. */
function standingOf(part: ArticulumReport, { run, lang, asOf }: Selection) {
  const { region, demandFrom, demandTo, demandOffers: covered, offers, marketPrice, netMargin } = part;
  const certainty = render(message(`certainty.${certaintyOf(part, asOf)}`), lang).toLowerCase();
  return [
    observedText(part.observedAt, lang),
    region && region !== run.region && regionText(region, lang),
    marketPrice !== null && say('html.market', lang, { price: numberText(marketPrice, lang), certainty }),
    netMargin !== null && say('html.margin', lang, { margin: numberText(netMargin, lang) }),
    part.cost !== null && say('html.cost', lang, { cost: costText(part, lang) }),
    demandFrom &&
      demandTo &&
      say('html.demand', lang, { from: timeText(demandFrom, lang), to: timeText(demandTo, lang), covered, offers }),
  ];
}

type FigureRow = [header: Header, values: (number | null)[], separator?: string];

const named = (part: ArticulumReport, names: ListedFigure[]) => names.map((name): FigureRow => [name, [part[name]]]);

function marketFigures(part: ArticulumReport): FigureRow[] {
  const { appeared, went } = part;
  return [
    ['found', [part.found]],
    ['middleHalf', [part.lowerQuartile, part.upperQuartile], ' – '],
    ...named(part, ['inStockMinPrice', 'previousMinPrice', 'previousMedianPrice']),
    ...named(part, ['viewsTotal', 'viewsGained', 'viewsToday', 'viewsPerDayWeek', 'viewsPerAdvert']),
    ['appearedAndWent', appeared + went > 0 ? [appeared, went] : [null], ' / '],
  ];
}

function dealerFigures(part: ArticulumReport): FigureRow[] {
  return [
    ...named(part, [
      'cost',
      'fees',
      'marginPercent',
      'breakEvenPrice',
      'genuineViewsPerDay',
      'departedViewsPerDay',
      'score',
    ]),
    ...named(part, part.offers > 0 ? ['rivals', 'rivalsInStock', 'rivalsToOrder'] : []),
    ...named(part, ['wentThisWeek', 'went30Days', 'ownPrice', 'ownRank', 'undercutBy', 'priceRoom']),
  ];
}

function FigureList({ rows, lang }: { rows: FigureRow[]; lang: Language }) {
  const known = rows.filter(([, values]) => !values.includes(null));
  if (known.length === 0) return null;
  return (
    <dl>
      {known.map(([header, values, separator]) => (
        <>
          <dt>{headerText(header, lang)}</dt>
          <dd>{values.map((value) => numberText(value, lang)).join(separator)}</dd>
        </>
      ))}
    </dl>
  );
}
