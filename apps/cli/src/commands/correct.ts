import { InputError } from '@zamer/domain';
import { itemIdOf } from '@zamer/files';
import { message } from '@zamer/messages';
import {
  correctListing,
  correctSeller,
  currentStates,
  exportCorrections,
  findSeller,
  listingOf,
  onePart,
  type Seller,
} from '@zamer/operations';
import { listCorrectedSellers, listCorrections, readClock } from '@zamer/store';

import { loadSettings } from '../environment.ts';
import { printParts, printPartsJson } from '../part-view.ts';
import { inSession, type Session, withSession } from '../session.ts';
import { clock, headers, print, printJson, say, spoken, table, words } from '../terminal.ts';

type CorrectionWord = 'keep' | 'reject' | 'block' | 'trust' | 'clear';

interface Flags {
  brand?: string;
  json?: boolean;
  wait: boolean;
  proxies?: string;
}

async function ofSeller({ db }: Session, seller: Seller, verdict: CorrectionWord) {
  if (verdict === 'keep' || verdict === 'reject') throw new InputError(message('correct.seller_verdicts'));
  const { parts } = await correctSeller(db, seller, verdict, Infinity);
  say(message('correct.seller_done', { seller: seller.sellerName ?? seller.sellerKey, verdict, parts }));
  return { ...seller, verdict, parts };
}

export async function correct(number: string, item: string, verdict: CorrectionWord, flags: Flags): Promise<void> {
  await inSession(await loadSettings(flags), async (session) => {
    const { db } = session;
    if (number === 'seller') {
      const done = await ofSeller(session, await findSeller(db, item), verdict);
      if (flags.json) printJson(done);
      return;
    }
    const itemId = itemIdOf(item.trim());
    if (!itemId) throw new InputError(message('correct.bad_item', { item }));
    const part = await onePart(db, number, spoken(), flags.brand);
    if (verdict === 'block' || verdict === 'trust') {
      const { sellerKey, sellerName } = listingOf(part, itemId);
      await ofSeller(session, { sellerKey: sellerKey!, sellerName }, verdict);
    } else {
      const { runId } = await correctListing(session, part, itemId, verdict);
      say(message('correct.done', { item: itemId, number: part.articulum, verdict }));
      if (runId && flags.wait) await (await import('../foreground/urgent.ts')).awaitUrgent(session, { runId });
      else if (runId) say(message('correct.card_later', { run: runId }));
    }
    const parts = await currentStates(db, [part.partId], spoken());
    if (flags.json) printPartsJson(parts);
    else printParts(parts, await readClock(db));
  });
}

export function corrections(flags: { json?: boolean }): Promise<void> {
  return withSession(async ({ db }) => {
    if (flags.json)
      return (await exportCorrections(db)).forEach((group) => process.stdout.write(`${JSON.stringify(group)}\n`));
    const [listings, sellers] = [await listCorrections(db), await listCorrectedSellers(db)];
    const verdictText = (verdict: string) => words(message('correct.verdict', { verdict }));
    if (listings.length + sellers.length === 0) print(message('correct.none'));
    if (listings.length > 0) {
      const rows = listings.map(({ articulum, facts, snippet, verdict, createdAt }) => [
        [facts.brand, articulum].filter(Boolean).join(' '),
        snippet.itemId,
        verdictText(verdict),
        clock(createdAt),
        snippet.price,
        snippet.title,
      ]);
      print(table(headers('part', 'item', 'verdict', 'when', 'price', 'title'), rows));
    }
    if (sellers.length > 0) {
      const rows = sellers.map((each) => [
        each.sellerName ?? '',
        each.sellerKey,
        verdictText(each.verdict),
        clock(each.createdAt),
      ]);
      print(`${listings.length > 0 ? '\n' : ''}${table(headers('seller', 'id', 'verdict', 'when'), rows)}`);
    }
  });
}
