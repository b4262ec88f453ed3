// The seller as a witness: what its adverts for other parts say of this one.
import type { Snippet, Testimony } from '@zamer/domain';
import { message } from '@zamer/messages';

import { type Advert, type Habits, isCalledGenuine, isNew, NO_HABITS, readAdvert } from './advert.ts';
import { brandLexicon } from './brands.ts';
import { objectToBreaker, objectToCondition, swaysVerdict } from './condition.ts';
import { objectToBrand } from './identity.ts';
import type { PartNumber } from './part-number.ts';
import type { Objection } from './reasons.ts';
import { isKnownSeller, sellerKeyOf } from './sellers.ts';
import { hashOf, sentenceHash, wordsOf } from './text.ts';

/** A seller's record rests on no more adverts than this. */
export const ADVERTS_IN_RECORD = 30;
/** One advert may be an accident. */
const ADVERTS_FOR_A_HABIT = 2;
/** A shop deals in one kind of goods when they are this share of those whose kind its adverts tell. */
const MOSTLY = 0.75;

const ANY_NUMBER: PartNumber = { keys: [], brand: null, shape: undefined, brands: brandLexicon([]) };
/** One advert cannot show which of its sentences the shop repeats, so each is taken for one that it may. */
const WARY: Habits = { ...NO_HABITS, repeats: () => true };

export const subjectOf = (title: string): number => hashOf([...new Set(wordsOf(title))].sort());

function goodsOf(advert: Advert): Testimony['goods'] {
  const { reason } =
    objectToCondition(advert, null, false) ??
    objectToBrand(advert, ANY_NUMBER, null) ??
    objectToBreaker(advert, null) ??
    {};
  if (reason === 'used' || reason === 'rebuilt') return 'used';
  if (reason) return reason === 'not_a_part' ? null : 'copy';
  return isCalledGenuine(advert) || advert.declared?.brand.kind === 'carMaker' ? 'genuine' : null;
}

/** Null for an advert that tells nothing. It depends on no part, list or setting. */
export function testimonyOf(snippet: Snippet): Testimony | null {
  const sellerKey = sellerKeyOf(snippet.itemId, snippet);
  if (!isKnownSeller(sellerKey)) return null;
  const advert = readAdvert(snippet.title, snippet.description, snippet, ANY_NUMBER, WARY);
  const { description } = advert;
  const telling = description.terms.filter(({ meaning }) => swaysVerdict(meaning));
  const sentences = [...new Set(telling.map((term) => sentenceHash(description, term)))];
  const goods = goodsOf(advert);
  return goods === null && sentences.length === 0
    ? null
    : { sellerKey, subject: subjectOf(snippet.title), goods, sentences };
}

/** Each known seller's record. Hashes choose its adverts evenly, and in no order of arrival. */
export function recordsOf(snippets: readonly Snippet[]): Map<string, Testimony[]> {
  const all = snippets
    .flatMap((snippet) => testimonyOf(snippet) ?? [])
    .map((one) => ({ one, key: JSON.stringify(one) }));
  const records = new Map<string, Testimony[]>();
  for (const [at, { one, key }] of all
    .sort((a, b) => a.one.subject - b.one.subject || (a.key < b.key ? -1 : 1))
    .entries()) {
    const record = records.get(one.sellerKey) ?? [];
    if (record.length < ADVERTS_IN_RECORD && key !== all[at - 1]?.key) records.set(one.sellerKey, [...record, one]);
  }
  return records;
}

/** `own` are the subjects of this part's listings: no advert is a witness to itself. */
export function habitsOf(testimony: readonly Testimony[], own: ReadonlySet<number>): Habits {
  const others = testimony.filter(({ subject }) => !own.has(subject));
  if (others.length < ADVERTS_FOR_A_HABIT) return NO_HABITS;
  const count = (test: (advert: Testimony) => boolean) =>
    new Set(others.filter(test).map(({ subject }) => subject)).size;
  const of = count(({ goods }) => goods !== null);
  const kinds = (['genuine', 'copy', 'used'] as const).map((goods) => ({
    goods,
    adverts: count((advert) => advert.goods === goods),
    of,
  }));
  const isHabit = (test: (advert: Testimony) => boolean) => count(test) >= ADVERTS_FOR_A_HABIT;
  return {
    sells: kinds.find(({ adverts }) => adverts >= Math.max(ADVERTS_FOR_A_HABIT, of * MOSTLY)) ?? null,
    repeats: (sentence) => isHabit(({ sentences }) => sentences.includes(sentence)),
    saysOfCopies: (sentence) => isHabit(({ goods, sentences }) => goods === 'copy' && sentences.includes(sentence)),
  };
}

/** An advert that says nothing of its part offers what its shop does. */
export function objectToShop(advert: Advert, ownBrand: boolean): Objection | null {
  const { goods, adverts = 0, of = 0 } = advert.habits.sells ?? {};
  if (goods === 'copy' && !ownBrand)
    return { reason: 'shop_sells_copies', evidence: message('evidence.shop_copies', { adverts, of }) };
  return goods === 'used' && !isNew(advert)
    ? { reason: 'shop_sells_used', evidence: message('evidence.shop_used', { adverts, of }) }
    : null;
}
