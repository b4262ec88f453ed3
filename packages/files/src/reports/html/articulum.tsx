import type { ArticulumReport, ArticulumSummary, RunReport } from '@zamer/domain';
import { countOf, HEADERS } from '../columns.ts';
import { cheapestFirst, clip, numberText } from '../figures.ts';
import type { Language } from '../options.ts';
import { pricePlot } from '../price-plot.ts';
import { articulumWarnings, outcomeText, words, type Words } from '../words.ts';
import { GoneRow, Link, ListingRow, ListingTable, MAX_TEXT, Remarks } from './listings.tsx';

interface Figure {
  header: Words;
  value: (summary: ArticulumSummary) => number | null;
  link?: (summary: ArticulumSummary) => string | null;
}

const FIGURES: Figure[] = [
  { header: HEADERS.offers, value: (row) => countOf(row, row.offers) },
  { header: HEADERS.sellers, value: (row) => countOf(row, row.sellers) },
  { header: HEADERS.viewsPerDay, value: (row) => row.viewsPerDay },
  { header: HEADERS.minPrice, value: (row) => row.minPrice, link: (row) => row.cheapestUrl },
  { header: HEADERS.medianPrice, value: (row) => row.medianPrice },
  { header: HEADERS.maxPrice, value: (row) => row.maxPrice },
];

/** A narrow screen has no header row, so each figure gets its label from here and not from every row's markup. */
export function figureLabelStyles(lang: Language): string {
  const rules = FIGURES.map(
    ({ header }, index) => `.line > span:nth-of-type(${index + 1})::before { content: '${header[lang]}'; }`,
  );
  return `@media screen and (max-width: 900px) { ${rules.join(' ')} }`;
}

export function HeadLine({ lang }: { lang: Language }) {
  return (
    <div class="line head">
      <b>{HEADERS.articulum[lang]}</b>
      <div>{HEADERS.outcome[lang]}</div>
      {FIGURES.map(({ header }) => (
        <span>{header[lang]}</span>
      ))}
    </div>
  );
}

interface Props {
  articulum: ArticulumReport;
  run: RunReport;
  lang: Language;
}

export function PlainRow(props: Props) {
  return (
    <div class={`row line ${props.articulum.outcome}`}>
      <Line {...props} />
    </div>
  );
}

export function DetailedRow({ maxListings, open, ...props }: Props & { maxListings: number; open: boolean }) {
  const { articulum, lang } = props;
  const listings = cheapestFirst(articulum.listings).slice(0, maxListings);
  const gone = articulum.gone.slice(0, maxListings - listings.length);
  const more = articulum.listings.length + articulum.gone.length - listings.length - gone.length;
  const plot = pricePlot(articulum.listings, lang);
  const leftOut = words(
    `Listings not shown here: ${more}. The .xlsx and .json reports have them.`,
    `Здесь не показано объявлений: ${more}. Они есть в отчётах .xlsx и .json.`,
  );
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
              aria-label={HEADERS.unitPrice[lang]}
              dangerouslySetInnerHTML={{ __html: plot }}
            />
          )}
          <Facts {...props} />
        </div>
        <ListingTable last={words('Verdict', 'Решение')} lang={lang}>
          {listings.map((listing) => (
            <ListingRow listing={listing} lang={lang} />
          ))}
          {gone.map((listing) => (
            <GoneRow listing={listing} lang={lang} />
          ))}
        </ListingTable>
        {more > 0 && <p class="banner">{leftOut[lang]}</p>}
      </div>
    </details>
  );
}

function Line({ articulum, run, lang }: Props) {
  const cells = run.columns.flatMap((header, index) =>
    articulum.cells[index] ? `${header}: ${articulum.cells[index]}` : [],
  );
  return (
    <>
      <b>{articulum.articulum}</b>
      <div>
        <span class={`badge ${articulum.outcome}${articulum.incomplete ? ' incomplete' : ''}`}>
          {outcomeText(articulum, lang)}
        </span>
      </div>
      {FIGURES.map(({ value, link }) => (
        <span>
          <Link url={link?.(articulum) ?? null}>{numberText(value(articulum), lang)}</Link>
        </span>
      ))}
      {cells.length > 0 && <small>{clip(cells.join(' · '), MAX_TEXT)}</small>}
      <Remarks remarks={articulumWarnings(articulum, lang)} />
    </>
  );
}

function Facts({ articulum, lang }: Props) {
  const { found, lowerQuartile, upperQuartile, previousMinPrice, previousMedianPrice, appeared, went } = articulum;
  const facts: [Words, (number | null)[], string?][] = [
    [HEADERS.found, [found]],
    [words('Middle half of prices, ₽', 'Средняя половина цен, ₽'), [lowerQuartile, upperQuartile], ' – '],
    [HEADERS.previousMinPrice, [previousMinPrice]],
    [HEADERS.previousMedianPrice, [previousMedianPrice]],
    [HEADERS.viewsTotal, [articulum.viewsTotal]],
    [HEADERS.viewsGained, [articulum.viewsGained]],
    [words('Offers appeared / gone', 'Появилось / ушло'), appeared + went > 0 ? [appeared, went] : [null], ' / '],
  ];
  return (
    <dl>
      {facts
        .filter(([, values]) => !values.includes(null))
        .map(([label, values, separator]) => (
          <>
            <dt>{label[lang]}</dt>
            <dd>{values.map((value) => numberText(value, lang)).join(separator)}</dd>
          </>
        ))}
    </dl>
  );
}
