import { OUTCOMES } from '@zamer/domain';
import { cardText, outcomeLabel, outcomeText } from '@zamer/files';
import {
  countOutcomes,
  countRecentReadings,
  type Database,
  findSummaries,
  listLooseItems,
  type Run,
} from '@zamer/store';

import { count, figure, print, say, table } from '../terminal.ts';

const ROWS_SHOWN = 20;

/** The short table with which a run ends. */
export async function printResults(db: Database, run: Run): Promise<void> {
  const { summaries, total } = await findSummaries(db, run, { limit: ROWS_SHOWN });
  if (total > 0) {
    const demand = summaries.some(({ viewsGained }) => viewsGained !== null);
    const head = [
      'Articulum',
      'Result',
      'Offers',
      'Sellers',
      'Min ₽',
      'Median ₽',
      'Views',
      ...(demand ? ['Gained', 'A day'] : []),
    ];
    const rows = summaries.map((s) => [
      s.articulum,
      outcomeText(s, 'en') + (s.unverifiedOffers > 0 ? ' *' : ''),
      ...(s.outcome === 'failed' ? [null, null] : [s.offers, s.sellers]),
      s.minPrice,
      s.medianPrice,
      s.viewsTotal,
      ...(demand ? [s.viewsGained, s.viewsPerDay] : []),
    ]);
    print(table(head, rows));
    if (total > ROWS_SHOWN) print(`… and ${figure(total - ROWS_SHOWN)} more`);
    if (summaries.some((s) => s.unverifiedOffers > 0))
      print('* Some prices are from the search results: their cards were not read.');
    print('');
  }
  const items = await listLooseItems(db, run, 0, ROWS_SHOWN);
  if (items.length > 0) {
    const rows = items.map((item) => [
      item.itemId,
      cardText(item, 'en'),
      item.price,
      item.viewsTotal,
      item.viewsGained,
      item.viewsPerDay,
    ]);
    print(`${table(['Item', 'Card', 'Price ₽', 'Views', 'Gained', 'A day'], rows)}\n`);
  }
  const counts = await countOutcomes(db, run.id);
  const parts = OUTCOMES.filter((outcome) => counts[outcome] > 0).map(
    (outcome) => `${figure(counts[outcome])} ${outcomeLabel(outcome, 'en').toLowerCase()}`,
  );
  if (counts.incomplete > 0) parts.push(count(counts.incomplete, 'incomplete search', 'incomplete searches'));
  parts.push(count(run.cards.success + run.cards.unavailable, 'card'));
  if (run.cards.error > 0) parts.push(`${count(run.cards.error, 'card')} failed`);
  if (run.tokens > 0) parts.push(count(run.tokens, 'LLM token'));
  print(`Run ${run.id}: ${parts.join(', ')}.`);

  const hours = run.settings.reparseIntervalHours;
  const recent = run.kind === 'reparse' ? await countRecentReadings(db, run.id, hours) : 0;
  if (recent > 0) {
    say(
      `Not read again: ${count(recent, 'card')} read within the last ${hours} h. Lower MIN_REPARSE_INTERVAL_HOURS to read them now.`,
    );
  }
}
