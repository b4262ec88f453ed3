import { type Correction, InputError, NO_SNIPPET, type PartReport, type SellerCorrection } from '@zamer/domain';
import { isListedSeller } from '@zamer/filter';
import { message } from '@zamer/messages';
import {
  clearCorrection,
  type CorrectedSeller,
  type Database,
  getRun,
  listCorrections,
  listSellers,
  listSightedSellers,
  lockPart,
  readBasis,
  saveCorrection,
  transact,
  saveSellerCorrection,
} from '@zamer/store';

import { appraiseStored } from './appraising.ts';
import type { Context } from './context.ts';
import { planRun, startRun } from './starting.ts';
import { asOfToday, reviseParts } from './states.ts';

export const LISTING_VERDICTS = ['keep', 'reject', 'clear'] as const;
export const SELLER_VERDICTS = ['block', 'trust', 'clear'] as const;

export function listingOf(part: PartReport, itemId: string) {
  const listing = part.listings.find((each) => each.itemId === itemId);
  if (listing) return listing;
  throw new InputError(message('correct.no_listing', { number: part.articulum, item: itemId }));
}

/** Revises the part, and starts a run for the cards that it now wants by the rule under which it was measured. */
async function takeEffect(context: Context, part: PartReport, kept: boolean): Promise<string | null> {
  const { db } = context;
  await reviseParts(db, [part.partId]);
  const standing = await transact(db, (trx) => lockPart(trx, part.partId));
  const shown = standing.states.find((state) => state.shown);
  if (!shown) return null;
  const commission = asOfToday(await readBasis(db, shown), standing);
  const { cards, few } = (await getRun(db, shown.runId)).policy;
  const options = { cards, few: few || kept };
  const { wantedCards } = await appraiseStored(db, { ...commission, policy: { ...commission.policy, ...options } });
  if (wantedCards.length === 0) return null;
  const plan = await planRun(context, {
    name: part.articulum,
    subject: { kind: 'correction', partId: part.partId },
    options,
  });
  return (await startRun(db, { ...plan, settings: { ...plan.settings, chosen: [] } })).runId;
}

/** The user's own verdict on one listing of one part. It holds at once. Returns the run that fetches a card, if one is wanted. */
export async function correctListing(
  context: Context,
  part: PartReport,
  itemId: string,
  verdict: Correction | 'clear',
  spotCheck = false,
): Promise<{ runId: string | null }> {
  const { db } = context;
  if (verdict === 'clear') {
    // Its listing may have left the site since.
    if (!(await clearCorrection(db, part.partId, itemId))) listingOf(part, itemId);
  } else {
    const { url, snippet: description, card, ...listing } = listingOf(part, itemId);
    const { title, price, sellerName, sellerId, sellerReviews, partNumber, originality, manufacturer, condition } =
      listing;
    const fields = {
      title,
      price,
      sellerName,
      sellerId,
      sellerReviews,
      partNumber,
      originality,
      manufacturer,
      condition,
    };
    const snippet = {
      ...NO_SNIPPET,
      ...fields,
      itemId,
      description,
      priceUnit: card?.priceUnit ?? null,
      reserved: listing.reserved,
    };
    await saveCorrection(db, { partId: part.partId, verdict, snippet, url, spotCheck });
  }
  return { runId: await takeEffect(context, part, verdict === 'keep') };
}

export type Seller = Pick<CorrectedSeller, 'sellerKey' | 'sellerName'>;

export const profileOf = ({ sellerKey, sellerName }: Seller) => ({
  sellerName,
  sellerId: sellerKey.startsWith('id:') ? sellerKey.slice('id:'.length) : null,
});

/** The seller that a person names by id, whole name or profile link. */
export async function findSeller(db: Database, entry: string): Promise<Seller> {
  const among = (all: Seller[]) => {
    const exact = all.find(({ sellerKey }) => sellerKey === entry);
    return exact ? [exact] : all.filter((seller) => isListedSeller([entry], profileOf(seller)));
  };
  const rivals = among(await listSellers(db));
  // One whose listings were all rejected is no rival, and is slower to find.
  const [seller, ...others] = rivals.length > 0 ? rivals : among(await listSightedSellers(db));
  if (!seller) throw new InputError(message('correct.no_seller', { seller: entry }));
  if (others.length === 0) return seller;
  const keys = [seller, ...others].map(({ sellerKey }) => sellerKey).join(', ');
  throw new InputError(message('correct.which_seller', { seller: entry, keys }));
}

/** Blocks or trusts a seller for every part. Up to `atOnce` of its parts are revised here, and the rest by the workers. */
export async function correctSeller(db: Database, seller: Seller, verdict: SellerCorrection | 'clear', atOnce = 100) {
  const partIds = await saveSellerCorrection(db, seller, verdict === 'clear' ? null : verdict);
  await reviseParts(db, partIds, Math.min(atOnce, partIds.length));
  return { parts: partIds.length };
}

/** The corrected listings as groups for `zamer filter`, each labelled with the user's verdict. */
export async function exportCorrections(db: Database): Promise<object[]> {
  const groups = new Map<string, { listings: object[] }>();
  for (const { partId, articulum, facts, snippet, url, verdict } of await listCorrections(db)) {
    const { brand, cost, aliases } = facts;
    const group = groups.get(partId) ?? { articulum, brand, cost, aliases, listings: [] as object[] };
    const { description, ...listing } = snippet;
    const stated = Object.entries(listing).filter(
      ([name, value]) => value !== null && name !== 'photos' && name !== 'promoted',
    );
    group.listings.push({ ...Object.fromEntries(stated), snippet: description, url, label: verdict });
    groups.set(partId, group);
  }
  return [...groups.values()];
}

/** A correction outlasts the state of a part whose runs were pruned, and can still be taken back. */
export const forgetCorrection = clearCorrection;
