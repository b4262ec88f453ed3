import { type ArticulumSummary, OUTCOMES } from '@zamer/domain';
import { cardText, outcomeLabel, outcomeText } from '@zamer/files';
import { message, type Text } from '@zamer/messages';
import {
  countNotObserved,
  countOutcomes,
  countRecentReadings,
  type Database,
  findSummaries,
  listLooseItems,
  type Run,
} from '@zamer/store';

import { figure, type Header, headers, print, say, spoken, table, words } from '../terminal.ts';

const ROWS_SHOWN = 20;

const isUnconfirmed = (row: ArticulumSummary) => row.offers > 0 && !row.minPriceConfirmed;
const isOld = (row: ArticulumSummary) => row.observedAt !== null && !row.observedAgain;
const marksOf = (row: ArticulumSummary) => `${row.unverifiedOffers > 0 ? ' *' : ''}${isUnconfirmed(row) ? ' ?' : ''}`;

function printSummaries(rows: ArticulumSummary[], total: number): void {
  const ifAny = (header: Header, value: (row: ArticulumSummary) => string | number | null) =>
    rows.some((row) => value(row) !== null) ? [[header, value] as const] : [];
  const columns: (readonly [Header, (row: ArticulumSummary) => string | number | null])[] = [
    ['part', (row) => row.articulum],
    ['result', (row) => outcomeText(row, spoken()) + marksOf(row)],
    ['offers', (row) => (row.outcome === 'failed' ? null : row.offers)],
    ['sellers', (row) => (row.outcome === 'failed' ? null : row.sellers)],
    ['min', (row) => row.minPrice],
    ['median', (row) => row.medianPrice],
    ['views', (row) => row.viewsTotal],
    ...ifAny('gained', (row) => row.viewsGained),
    ...ifAny('a_day', (row) => row.viewsPerDay),
    ['confirmed_min', (row) => row.confirmedMinPrice],
    ...ifAny('net_margin', (row) => row.netMargin),
    ...ifAny('not_read_since', (row) => (isOld(row) ? row.observedAt!.slice(0, 10) : null)),
  ];
  print(
    table(
      headers(...columns.map(([header]) => header)),
      rows.map((row) => columns.map(([, value]) => value(row))),
    ),
  );
  if (total > rows.length) print(message('results.more', { n: total - rows.length }));
  if (rows.some((row) => row.unverifiedOffers > 0)) print(message('results.unverified'));
  if (rows.some(isUnconfirmed)) print(message('results.unconfirmed'));
  print('');
}

async function totalsOf(db: Database, run: Run): Promise<Text[]> {
  const counts = await countOutcomes(db, run.id);
  const outcomes = OUTCOMES.filter((outcome) => counts[outcome] > 0);
  return [
    ...outcomes.map((outcome) => `${figure(counts[outcome])} ${outcomeLabel(outcome, spoken()).toLowerCase()}`),
    counts.incomplete > 0 && message('results.incomplete', { n: counts.incomplete }),
    message('progress.cards', { n: run.cards.success + run.cards.unavailable }),
    run.cards.error > 0 && message('results.cards_failed', { n: run.cards.error }),
    run.tokens > 0 && message('results.tokens', { n: run.tokens }),
  ].filter((text) => text !== false);
}

/** The short table with which a run ends. */
export async function printResults(db: Database, run: Run): Promise<void> {
  const { summaries, total } = await findSummaries(db, run, { limit: ROWS_SHOWN });
  if (total > 0) printSummaries(summaries, total);
  const items = await listLooseItems(db, run, 0, ROWS_SHOWN);
  if (items.length > 0) {
    const rows = items.map((item) => [
      item.itemId,
      cardText(item, spoken()),
      item.price,
      item.viewsTotal,
      item.viewsGained,
      item.viewsPerDay,
    ]);
    print(`${table(headers('item', 'card', 'price', 'views', 'gained', 'a_day'), rows)}\n`);
  }
  print(message('results.totals', { run: run.id, totals: (await totalsOf(db, run)).map(words).join(', ') }));

  const hours = run.settings.reparseIntervalHours;
  const recent = run.kind === 'reparse' ? await countRecentReadings(db, run.id, hours) : 0;
  if (recent > 0) say(message('results.recent_cards', { n: recent, hours }));
  const old = await countNotObserved(db, run.id);
  if (old > 0) say(message('results.not_observed', { n: old }));
}
