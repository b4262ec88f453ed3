import type { ArticulumOutcome } from '@zamer/domain';
import { renderToString } from 'preact-render-to-string';
import type { Chunks, Selection } from '../selection.ts';
import { say } from '../words.ts';
import { DetailedRow, HeadLine, PlainRow } from './articulum.tsx';
import { Head, Legend, Masthead, Switches } from './frame.tsx';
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
    yield renderToString(<Switches counts={counts} selection={selection} />);
    yield `<div class="rows">${renderToString(<HeadLine lang={lang} />)}`;
    for (let start = 0; start < rows.length; start += ROWS_A_GROUP) {
      yield '<div class="group">';
      yield* rows.slice(start, start + ROWS_A_GROUP);
      yield '</div>\n';
    }
    yield '</div>';
  }
  if (items.length > 0) {
    yield renderToString(<h2>{say('sheet.items', lang)}</h2>);
    yield renderToString(
      <ListingTable last="card" lang={lang}>
        {items}
      </ListingTable>,
    );
  }
  if (rows.length + items.length === 0) {
    yield renderToString(<p>{say('html.empty', lang)}</p>);
  }
  yield `</main>${renderToString(<Legend selection={selection} />)}</body></html>\n`;
}

async function articulumRows(selection: Selection, limits: PageLimits) {
  const { lang } = selection;
  // As bytes: a rendered string is a tree of small pieces, several times its own size.
  const rows: Buffer[] = [];
  const counts = new Map<ArticulumOutcome, number>();
  let withListings = 0;

  for await (const articulum of selection.articulums()) {
    counts.set(articulum.outcome, (counts.get(articulum.outcome) ?? 0) + 1);
    if (rows.length >= limits.rows) continue;
    const hasListings = !selection.summaryOnly && articulum.listings.length + articulum.gone.length > 0;
    const detailed = hasListings && ++withListings <= limits.detailed;
    const props = { articulum, selection };
    const row = detailed ? (
      <DetailedRow {...props} maxListings={limits.listingsEach} open={withListings === 1} />
    ) : (
      <PlainRow {...props} />
    );
    rows.push(Buffer.from(renderToString(row)));
  }

  if (selection.chosen > rows.length)
    selection.notes.push(say('limit.page_rows', lang, { shown: rows.length, all: selection.chosen }));
  if (withListings > limits.detailed) selection.notes.push(say('limit.page_details', lang, { n: limits.detailed }));
  return { rows, counts };
}

async function itemRows(selection: Selection, limits: PageLimits) {
  const { lang } = selection;
  const rows = [];
  for await (const item of selection.items()) {
    if (rows.length === limits.items) {
      selection.notes.push(say('limit.page_items', lang, { n: limits.items }));
      break;
    }
    rows.push(<ItemRow item={{ ...item, card: null }} selection={selection} />);
  }
  return rows;
}
