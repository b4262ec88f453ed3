import { extname } from 'node:path';

import { InputError, isChange, needsAttention, type NewPrice, type PriceProposal } from '@zamer/domain';
import {
  isSameFile,
  PRICE_TABLE_FORMATS,
  priceReasonText,
  priceTable,
  proposalsJson,
  readXmlFeed,
  saveRepricedFeed,
  saveWhole,
} from '@zamer/files';
import { message } from '@zamer/messages';
import { catchUp, narrowChanges, priceTableOf, proposePrices, proposePricesFor } from '@zamer/operations';

import { withSession } from '../session.ts';
import { labels, print, printJson, say, spoken, table, words } from '../terminal.ts';

interface RepriceFlags {
  feed?: string;
  out?: string;
  only?: string[];
  json?: boolean;
}

function printProposals(proposals: readonly PriceProposal[]): void {
  const shown = proposals.filter((proposal) => isChange(proposal) || needsAttention(proposal));
  const head = labels(
    'order.column.number',
    'reprice.column.id',
    'reprice.column.oldPrice',
    'reprice.column.newPrice',
    'report.column.cost',
    'orders.marginNow',
    'reprice.column.marginAfter',
    'reprice.column.rival',
    'reprice.column.reason',
  );
  const rows = shown.map((each) => [
    each.articulum,
    each.id,
    each.oldPrice,
    each.newPrice,
    each.cost,
    each.marginBefore,
    each.marginAfter,
    each.marketPrice,
    words(priceReasonText(each)),
  ]);
  if (rows.length > 0) print(table(head, rows));
  const n = proposals.filter(isChange).length;
  print(message('reprice.summary', { n, kept: proposals.length - n }));
}

export async function reprice({ feed: path, out, only, json }: RepriceFlags): Promise<void> {
  const ending = extname(out ?? '').toLowerCase();
  const format = PRICE_TABLE_FORMATS.find((each) => `.${each}` === ending);
  if (out && path && (await isSameFile(path, out))) throw new InputError(message('reprice.over_input', { path: out }));
  if (out && !format && !(path && ending === '.xml')) throw new InputError(message('reprice.bad_out', { path: out }));
  const feed = path === undefined ? undefined : await readXmlFeed(path);

  await withSession(async (session) => {
    await catchUp(session);
    const all = await (feed ? proposePricesFor(session, feed) : proposePrices(session));
    const proposals = only ? narrowChanges(all, only) : all;
    const changes: NewPrice[] = proposals.filter(isChange);
    if (out && format) await saveWhole(out, priceTable(await priceTableOf(session.db, changes), format, spoken()));
    else if (out && feed) await saveRepricedFeed(feed, changes, out);

    if (json) printJson(proposalsJson(proposals, spoken()));
    else printProposals(proposals);
    const passedOver = (feed?.adverts.length ?? 0) - all.length;
    if (passedOver > 0) say(message('reprice.without_part', { n: passedOver }));
    if (!feed && all.length === 0) say(message('reprice.none'));
    if (out && format) say(message('reprice.table_saved', { path: out }));
    else if (out && feed) say(message('reprice.written', { n: changes.length, adverts: feed.adverts.length }));
    else if (changes.length > 0 && !json) say(message('reprice.out_hint'));
  });
}
