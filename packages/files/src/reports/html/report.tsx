import type { ArticulumOutcome } from '@zamer/domain';
import { renderToString } from 'preact-render-to-string';
import { HEADERS } from '../columns.ts';
import { numberText } from '../figures.ts';
import type { Chunks, Selection } from '../selection.ts';
import { words } from '../words.ts';
import { DetailedRow, HeadLine, PlainRow } from './articulum.tsx';
import { Glossary, Head, Masthead, Switches } from './frame.tsx';
import { ItemRow, ListingTable } from './listings.tsx';

export interface PageLimits {
  /** Articulums with a line. */
  rows: number;
  /** Articulums with a plot and listings. */
  detailed: number;
  listingsEach: number;
  items: number;
}

/** They keep the page openable, and bound our memory: rows wait in it, since the top of the page counts them. */
const PAGE_LIMITS: PageLimits = { rows: 30_000, detailed: 200, listingsEach: 60, items: 5000 };

const ROWS_A_GROUP = 100;

export async function* htmlReport(selection: Selection, limits: PageLimits = PAGE_LIMITS): Chunks {
  const { lang } = selection;
  const { rows, counts } = await articulumRows(selection, limits);
  const items = await itemRows(selection, limits);

  yield `<!doctype html><html lang="${lang}">${renderToString(<Head selection={selection} />)}<body>`;
  yield `${renderToString(<Masthead selection={selection} />)}<main>`;
  if (rows.length > 0) {
    yield renderToString(<Switches counts={counts} lang={lang} />);
    yield `<div class="rows">${renderToString(<HeadLine lang={lang} />)}`;
    for (let start = 0; start < rows.length; start += ROWS_A_GROUP) {
      yield '<div class="group">';
      yield* rows.slice(start, start + ROWS_A_GROUP);
      yield '</div>\n';
    }
    yield '</div>';
  }
  if (items.length > 0) {
    yield renderToString(<h2>{words('Listings by id', 'Объявления по номерам')[lang]}</h2>);
    yield renderToString(
      <ListingTable last={HEADERS.card} lang={lang}>
        {items}
      </ListingTable>,
    );
  }
  if (rows.length + items.length === 0) {
    yield renderToString(<p>{words('There is nothing to show.', 'В отчёте нет ни одной строки.')[lang]}</p>);
  }
  yield `</main>${renderToString(<Glossary lang={lang} />)}</body></html>\n`;
}

async function articulumRows(selection: Selection, limits: PageLimits) {
  const { run, lang } = selection;
  // As bytes: a rendered string is a tree of small pieces, several times its own size.
  const rows: Buffer[] = [];
  const counts = new Map<ArticulumOutcome, number>();
  let withListings = 0;

  for await (const articulum of selection.articulums()) {
    counts.set(articulum.outcome, (counts.get(articulum.outcome) ?? 0) + 1);
    if (rows.length >= limits.rows) continue;
    const hasListings = !selection.summaryOnly && articulum.listings.length + articulum.gone.length > 0;
    const detailed = hasListings && ++withListings <= limits.detailed;
    const props = { articulum, run, lang };
    const row = detailed ? (
      <DetailedRow {...props} maxListings={limits.listingsEach} open={withListings === 1} />
    ) : (
      <PlainRow {...props} />
    );
    rows.push(Buffer.from(renderToString(row)));
  }

  const [shown, all, plotted] = [rows.length, selection.chosen, limits.detailed].map((count) =>
    numberText(count, lang),
  );
  if (selection.chosen > rows.length) {
    const note = words(
      `The page lists the first ${shown} part numbers of ${all}. The .xlsx, .csv and .json reports have them all.`,
      `На странице только первые артикулы: ${shown} из ${all}. Все они есть в отчётах .xlsx, .csv и .json.`,
    );
    selection.notes.push(note[lang]);
  }
  if (withListings > limits.detailed) {
    const note = words(
      `Only the first ${plotted} part numbers with listings have a plot and a list of them. For the others use an .xlsx or .json report, the dashboard, or "zamer explain NUMBER".`,
      `Графики и объявления показаны только для первых ${plotted} артикулов с объявлениями. Остальные смотрите в отчёте .xlsx или .json, в веб-панели или командой zamer explain АРТИКУЛ.`,
    );
    selection.notes.push(note[lang]);
  }
  return { rows, counts };
}

async function itemRows(selection: Selection, limits: PageLimits) {
  const { lang } = selection;
  const rows = [];
  for await (const item of selection.items()) {
    if (rows.length === limits.items) {
      const shown = numberText(limits.items, lang);
      const note = words(
        `The page shows only the first ${shown} listings asked for by id. The .xlsx and .json reports have them all.`,
        `Из объявлений, заданных по номеру, показаны только первые ${shown}. Все они есть в отчётах .xlsx и .json.`,
      );
      selection.notes.push(note[lang]);
      break;
    }
    rows.push(<ItemRow item={{ ...item, card: null }} lang={lang} />);
  }
  return rows;
}
