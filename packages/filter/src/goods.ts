import type { FilterSettings } from '@zamer/domain';
import { message } from '@zamer/messages';

import type { Advert } from './advert.ts';
import { objectToBreaker, objectToCondition, objectToStopWords } from './condition.ts';
import type { Consensus } from './consensus.ts';
import { namesOwner, objectToBrand, objectToNumber, objectToNumberField, objectToSubject } from './identity.ts';
import type { Lexicon } from './lexicon.ts';
import type { Listing } from './listing.ts';
import type { PartNumber } from './part-number.ts';
import type { Objection } from './reasons.ts';

/** What one part's listings are judged by. */
export interface PartRules {
  articulum: string;
  number: PartNumber;
  cost: number | null;
  settings: FilterSettings;
  stopWords: Lexicon<true>;
}

/** Whether a listing's words and fields show other goods than a new part from the number's owner. */
export function objectToGoods(listing: Listing, rules: PartRules, consensus: Consensus): Objection | null {
  const { advert, shown, pieces } = listing;
  const { articulum, number, settings } = rules;
  const objectToIdentity = (read: Advert): Objection | null =>
    settings.requireArticulum && read.place === null
      ? { reason: 'no_articulum', evidence: message('evidence.no_number', { articulum }) }
      : (objectToNumber(read, number, consensus) ?? objectToSubject(read, pieces, number, consensus));
  return (
    objectToStopWords(advert, rules.stopWords) ??
    objectToCondition(advert, listing.price, namesOwner(advert, consensus.supplier) !== null) ??
    objectToBrand(advert, number, consensus.supplier) ??
    (advert.place === null && settings.requireArticulum ? null : objectToNumberField(advert, number, consensus)) ??
    // A full description lists many numbers and parts, so it can acquit a listing here but not convict it.
    (advert === shown || objectToIdentity(shown) ? objectToIdentity(advert) : null) ??
    objectToBreaker(advert, listing.sellers.find(({ sellerName }) => sellerName)?.sellerName ?? null)
  );
}
