import type {
  CardReading,
  Dossier,
  FilterSettings,
  Judgement,
  Part,
  Snippet,
  Stage,
  UserVocabulary,
} from '@zamer/domain';
import { message } from '@zamer/messages';
import { type Advert, readAdvert } from './advert.ts';
import { type Brand, brandLexicon } from './brands.ts';
import { cardText, objectToConditionField } from './card-fields.ts';
import { objectToBreaker, objectToCondition, objectToStopWords } from './condition.ts';
import { type Consensus, consensusOf } from './consensus.ts';
import { namesOwner, objectToBrand, objectToNumber, objectToSubject, vouches } from './identity.ts';
import { inflectedPhrase, Lexicon } from './lexicon.ts';
import { markRepeats } from './offers.ts';
import { readPartNumber } from './part-number.ts';
import { piecesOf } from './pieces.ts';
import {
  aftermarketCeiling,
  goingPrice,
  objectToAftermarketPrice,
  objectToCheapness,
  objectToPrice,
  pricing,
} from './prices.ts';
import type { Objection } from './reasons.ts';
import { isKnownSeller, objectToSeller, sellerKeyOf } from './sellers.ts';

export interface CardedListing {
  snippet: Snippet;
  judgement: Judgement;
  reading: CardReading | null;
}

interface Compiled {
  brands: Lexicon<Brand>;
  stopWords: Lexicon<true>;
  blockedSellers: string[];
}

/** A run has one vocabulary, which comes back from the database as a new object with every job. */
let lastCompiled: { source: string; compiled: Compiled } | undefined;

function compile(vocabulary: UserVocabulary): Compiled {
  const source = JSON.stringify(vocabulary);
  if (lastCompiled?.source !== source) {
    const compiled = {
      brands: brandLexicon(vocabulary.brands),
      stopWords: new Lexicon(vocabulary.words.map((word) => [inflectedPhrase(word), true] as const)),
      blockedSellers: vocabulary.sellers,
    };
    lastCompiled = { source, compiled };
  }
  return lastCompiled.compiled;
}

/** The first rejection stands. */
function apply(judgement: Judgement, stage: Stage, objection: Objection | null): Judgement {
  return objection && judgement.keep
    ? { ...judgement, ...objection, keep: false, stage, verified: false, confirmed: false, grounds: null }
    : judgement;
}

/** The rules that read a snippet and a card alike. */
function objectToGoods(advert: Advert, consensus: Consensus, { stopWords }: Compiled): Objection | null {
  return (
    objectToStopWords(advert, stopWords) ??
    objectToCondition(advert, namesOwner(advert, consensus)) ??
    objectToBrand(advert, consensus)
  );
}

/** Judges one articulum's search results together: the verdicts are in their order, and do not depend on it. */
export function judgeSnippets(articulum: string, snippets: readonly Snippet[], settings: FilterSettings): Judgement[] {
  const vocabulary = compile(settings.vocabulary);
  const number = readPartNumber(articulum, vocabulary.brands);
  const read = snippets.map((snippet) => ({
    snippet,
    advert: readAdvert(snippet.title, snippet.description, number),
    sellerKey: sellerKeyOf(snippet.itemId, snippet),
  }));
  const consensus = consensusOf(number, read);

  const listings = read.map(({ snippet, advert, sellerKey }) => {
    const kept: Judgement = {
      itemId: snippet.itemId,
      keep: true,
      stage: null,
      reason: null,
      evidence: null,
      confirmed: vouches(advert, consensus),
      grounds: message(vouches(advert, consensus) ? 'grounds.vouched' : 'grounds.silent'),
      availability: null,
      ...pricing(snippet.price, piecesOf(snippet.priceUnit, advert) ?? 1),
      sellerKey,
      repeatOf: null,
      verified: false,
    };
    const objection: Objection | null =
      objectToSeller(snippet, vocabulary.blockedSellers, settings.minSellerReviews) ??
      objectToGoods(advert, consensus, vocabulary) ??
      (settings.requireArticulum && advert.place === null ? { reason: 'no_articulum', evidence: articulum } : null) ??
      objectToNumber(advert, number, consensus) ??
      objectToSubject(advert, kept.pieces, consensus) ??
      objectToBreaker(advert, snippet.sellerName);
    const priced = apply(kept, 'price_filter', objectToPrice(kept.unitPrice, settings.minPrice));
    return { snippet, advert, judgement: apply(priced, 'mechanical', objection) };
  });
  return markRepeats(settings.priceValidation ? comparePrices(listings, consensus, settings) : listings);
}

function comparePrices<Listing extends { advert: Advert; judgement: Judgement }>(
  listings: readonly Listing[],
  consensus: Consensus,
  { priceFloorRatio }: FilterSettings,
): Listing[] {
  const where = (test: (listing: Listing) => boolean) => listings.filter(test).map(({ judgement }) => judgement);
  const isSilent = ({ advert, judgement }: Listing) => judgement.keep && !vouches(advert, consensus);
  const going = goingPrice(where(({ judgement }) => judgement.keep));
  const vouched = where((listing) => listing.judgement.keep && !isSilent(listing));
  const equivalents = where(({ judgement: { reason } }) => reason === 'other_brand' || reason === 'non_original');
  const ceiling = consensus.supplier === null ? aftermarketCeiling(equivalents, vouched) : null;
  // With no genuine price to compare, only one that cites "the original's number", as equivalents do, is suspect.
  const isSuspect = (listing: Listing) =>
    isSilent(listing) && (vouched.length > 0 || listing.advert.place === 'reference');
  return listings.map((listing) => {
    const { unitPrice } = listing.judgement;
    const objection =
      objectToCheapness(unitPrice, going, priceFloorRatio) ??
      (isSuspect(listing) ? objectToAftermarketPrice(unitPrice, ceiling) : null);
    return { ...listing, judgement: apply(listing.judgement, 'mechanical', objection) };
  });
}

/** The final verdicts. A card can reject a kept listing and change its price, but never restores a rejected one. */
export function judgeCards(
  articulum: string,
  listings: readonly CardedListing[],
  settings: FilterSettings,
): Judgement[] {
  if (listings.every(({ reading }) => reading === null)) return markRepeats(listings);
  const vocabulary = compile(settings.vocabulary);
  const number = readPartNumber(articulum, vocabulary.brands);
  const read = listings.map((listing) => {
    const { snippet, judgement, reading } = listing;
    const card = judgement.keep && reading?.status === 'success' ? reading.card : null;
    return {
      ...listing,
      page: card && { card, advert: readAdvert(card.title ?? snippet.title, cardText(card), number) },
    };
  });
  const snippets = listings.map(({ snippet, judgement: { sellerKey } }) => ({
    advert: readAdvert(snippet.title, snippet.description, number),
    sellerKey,
  }));
  const cards = read.flatMap(({ page, judgement: { sellerKey } }) =>
    page ? [{ advert: page.advert, sellerKey }] : [],
  );
  // Cards may reveal a supplier as the number's owner, but do not unseat the one that the snippets were judged by.
  const earlier = consensusOf(number, snippets);
  const consensus = earlier.supplier === null ? consensusOf(number, [...snippets, ...cards]) : earlier;

  const judged = read.map(({ snippet, judgement, reading, page }) => {
    if (!page) {
      const removed: Objection | null = reading?.status === 'unavailable' ? { reason: 'removed', evidence: '—' } : null;
      return apply(reading ? { ...judgement, verified: false } : judgement, 'card', removed);
    }
    const { card, advert } = page;
    const verified: Judgement = {
      ...judgement,
      ...pricing(
        card.price ?? judgement.price,
        piecesOf(card.priceUnit ?? snippet.priceUnit, advert) ?? judgement.pieces,
      ),
      sellerKey: isKnownSeller(judgement.sellerKey) ? judgement.sellerKey : sellerKeyOf(snippet.itemId, card),
      verified: true,
    };
    const objection =
      objectToSeller(card, vocabulary.blockedSellers, settings.minSellerReviews) ??
      objectToConditionField(card) ??
      objectToGoods(advert, consensus, vocabulary) ??
      objectToPrice(verified.unitPrice, settings.minPrice);
    return apply(verified, 'card', objection);
  });

  // Those already under the floor still count towards it, or judging the same prices twice would raise it.
  const passedText = ({ keep, reason }: Judgement) =>
    keep || reason === 'below_price_floor' || reason === 'priced_as_aftermarket';
  const going = settings.priceValidation
    ? (goingPrice(judged.filter(passedText)) ??
      goingPrice(listings.map(({ judgement }) => judgement).filter(passedText)))
    : null;
  return markRepeats(
    judged.map((judgement, index) => ({
      snippet: listings[index]!.snippet,
      judgement: read[index]!.page
        ? apply(judgement, 'card', objectToCheapness(judgement.unitPrice, going, settings.priceFloorRatio))
        : judgement,
    })),
  );
}

/** Every verdict on one part's listings, in their order. */
export function judge(part: Part, dossiers: readonly Dossier[], settings: FilterSettings): Judgement[] {
  const first = judgeSnippets(
    part.articulum,
    dossiers.map(({ snippet }) => snippet),
    settings,
  );
  const reviewed = dossiers.map(({ snippet, reading, review }, index) => ({
    snippet,
    reading,
    judgement: apply(first[index]!, 'ai', review && !review.keep ? review : null),
  }));
  return markRepeats(
    judgeCards(part.articulum, reviewed, settings).map((judgement, index) => ({
      snippet: dossiers[index]!.snippet,
      judgement: corrected(judgement, dossiers[index]!),
    })),
  );
}

function corrected(judgement: Judgement, { correction, sellerCorrection, review }: Dossier): Judgement {
  const open = { ...judgement, keep: true, stage: null, reason: null, evidence: null };
  if (correction === 'reject') return apply(open, 'user', { reason: 'user_rejected', evidence: '—' });
  if (correction === 'keep' && judgement.reason !== 'removed') {
    return { ...open, stage: 'user', confirmed: true, grounds: message('grounds.user') };
  }
  if (sellerCorrection === 'block') return apply(open, 'user', { reason: 'blocked_seller', evidence: '—' });
  if (!judgement.keep) return judgement;
  if (sellerCorrection === 'trust') return { ...judgement, confirmed: true, grounds: message('grounds.trusted') };
  if (!review?.keep || review.confirmed === undefined) return judgement;
  return { ...judgement, confirmed: true, grounds: message('grounds.review', { words: review.confirmed }) };
}
