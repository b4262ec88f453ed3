import { type Message, message, type Reason } from '@zamer/messages';

import { type Advert, isCalledGenuine, isFromCatalogue, isNew, stanceInShop } from './advert.ts';
import type { Found, Lexicon } from './lexicon.ts';
import { type Passage, within } from './passage.ts';
import type { Objection } from './reasons.ts';
import { nameKey } from './sellers.ts';
import { isDenied, stanceOf } from './stance.ts';
import { quote } from './text.ts';
import { BREAKERS, type Term } from './vocabulary/terms.ts';

const REASON_FOR: Partial<Record<Term, Reason>> = {
  used: 'used',
  worn: 'used',
  damaged: 'used',
  rebuilt: 'rebuilt',
  nonOriginal: 'non_original',
  nonOriginalPlural: 'non_original',
  cheapOrigin: 'non_original',
};

export const swaysVerdict = (meaning: Term): boolean =>
  meaning === 'genuine' || meaning === 'praise' || meaning in REASON_FOR;

/** Breakers give the year of the donor car. A shop gives the range of years that the part fits. */
const DONOR_YEAR = /^[-—\s]{0,3}(?:год|год выпуска|дата выпуска): (?:19|20)\d\d\.?$/im;
const SHORT_SENTENCE = 4;
const WHOLE_UNIT = /^(?:[амр]?кпп|вариатор|коробка|двс|двигатель)$/;
const QUALIFIER = /^(?!для$|передач$)[а-яё]+(?:[аиыв]|[^ая]я)$/;
const QUOTED_PRICE = /^[^.\d]{0,30}(\d{1,3}(?: \d{3})+|\d{3,6}) ?(?:р|₽|$|[.,;)\n])/i;
/** A quoted price within this share of the listing's is the listing's. */
const SAME_PRICE = 0.1;

/** "Новый оригинал. Аналог Hepu 9000 руб." quotes other goods, unless that is the price asked. */
function quotesEquivalent({ description, genuine }: Advert, term: Found<Term>, price: number | null): boolean {
  const { words, source } = description;
  const opensClause = words[term.from - 1]?.clause !== words[term.from]!.clause;
  if (genuine === null || term.meaning !== 'nonOriginal' || !opensClause) return false;
  if (within(description.mentions, term.to, term.to + 3).length > 0) return false;
  const { end } = words[term.to - 1]!;
  const quoted = QUOTED_PRICE.exec(source.slice(end, end + 50))?.[1];
  return quoted !== undefined && Math.abs(Number(quoted.replaceAll(' ', '')) / (price ?? Infinity) - 1) > SAME_PRICE;
}

/** "Аналог: 123456" cites another maker's number. Before the wanted number, the word describes the goods. */
function headsOtherNumber(passage: Passage, term: Found<Term>): boolean {
  const next = passage.words[term.to];
  if (term.meaning !== 'nonOriginal' || !next || within(passage.mentions, term.to, term.to + 3).length > 0)
    return false;
  if (next.gap.includes(':')) return true;
  const opensClause = passage.words[term.from - 1]?.clause !== passage.words[term.from]!.clause;
  return (
    opensClause &&
    next.clause === passage.words[term.from]!.clause &&
    within(passage.otherNumbers, term.to, term.to + 2).length > 0
  );
}

/** Hints that a plain claim to the contrary outweighs. */
function isOutweighed(advert: Advert, meaning: Term): boolean {
  if (meaning === 'worn') return isNew(advert) || isFromCatalogue(advert);
  if (meaning !== 'cheapOrigin') return false;
  return isCalledGenuine(advert) || advert.declared !== null || advert.chinese;
}

/** A bare country in a long sentence is where a shop ships from, or whose cars it serves. */
function isPassingMention({ words, source }: Passage, term: Found<Term>): boolean {
  if (term.meaning !== 'cheapOrigin' || term.to - term.from > 1) return false;
  const { sentence, gap, end } = words[term.from]!;
  const around = words.slice(Math.max(term.from - SHORT_SENTENCE, 0), term.to + SHORT_SENTENCE);
  const bracketed = gap.endsWith('(') && source[end] === ')';
  return !bracketed && around.filter((word) => word.sentence === sentence).length > SHORT_SENTENCE;
}

function isAgainst(advert: Advert, passage: Passage, term: Found<Term>): boolean {
  if (isOutweighed(advert, term.meaning)) return false;
  if (passage === advert.title) return !isDenied(passage, term);
  if (term.meaning === 'nonOriginalPlural' || headsOtherNumber(passage, term) || isPassingMention(passage, term))
    return false;
  const stance = stanceInShop(passage, term, advert.habits);
  if (stance !== 'stock') return stance === 'stated';
  // "Контрактные запчасти из Японии" speaks for an advert that says nothing better of its part.
  const saysBetter = REASON_FOR[term.meaning] === 'non_original' ? isCalledGenuine(advert) : isNew(advert);
  return !saysBetter && advert.declared === null && advert.habits.sells?.goods !== 'genuine';
}

/** `ownBrand` is for a supplier's own number: its part is rightly called an equivalent of the car maker's. */
export function objectToCondition(advert: Advert, price: number | null, ownBrand: boolean): Objection | null {
  const { title, description, fields } = advert;
  const notGoods =
    title.terms.find(({ meaning, from }) => meaning === 'wanted' || (meaning === 'service' && from === 0)) ?? null;
  if (notGoods && !isDenied(title, notGoods)) return { reason: 'not_a_part', evidence: quote(title, notGoods) };

  for (const passage of [title, description]) {
    for (const term of passage.terms) {
      const reason = REASON_FOR[term.meaning];
      if (!reason || (ownBrand && reason === 'non_original' && !isForgery(passage, term))) continue;
      if (passage === description && quotesEquivalent(advert, term, price)) continue;
      if (isAgainst(advert, passage, term)) return { reason, evidence: quote(passage, term) };
    }
  }
  return fields.condition === 'used' ? { reason: 'used', evidence: message('evidence.used_field') } : null;
}

const isForgery = ({ words }: Passage, { from }: Found<Term>) =>
  /^(?:копи|реплик|поддел|контраф)/.test(words[from]!.key);

/** Nearly every engine and gearbox on sale is second-hand. */
function wholeUnit({ title, parts, declared, genuine }: Advert): string | null {
  const [first, next] = title.words;
  if (!first || genuine !== null || declared || !WHOLE_UNIT.test(first.key)) return null;
  // In "двигатель отопителя" and "вариатор фаз" the second noun makes it a small part.
  const isQualified =
    next && !title.brands.some(({ from }) => from === 1) && QUALIFIER.test(quote(title, { from: 1, to: 2 }));
  return (parts[0] === 'engine' || parts[0] === 'gearbox') && !isQualified ? quote(title, { from: 0, to: 1 }) : null;
}

/** A breaker's yard does not trouble to say that a part is used. */
function signOfBreaker(advert: Advert, sellerName: string | null): string | null {
  if (advert.brandNew) return null;
  if (sellerName && BREAKERS.test(nameKey(sellerName))) return sellerName;
  return DONOR_YEAR.exec(advert.description.source)?.[0].trim() ?? wholeUnit(advert);
}

export function objectToBreaker(advert: Advert, sellerName: string | null): Objection | null {
  const sign = isNew(advert) ? null : signOfBreaker(advert, sellerName);
  return sign ? { reason: 'used', evidence: sign } : null;
}

/** Hints of wear or of a copy that were outweighed, and so did not reject the listing. */
export function doubtCondition(advert: Advert, ownBrand: boolean): Message | null {
  const { title, description, brandNew, chinese } = advert;
  const counts = (meaning: Term) => {
    if (meaning === 'cheapOrigin') return !chinese && !ownBrand;
    if (REASON_FOR[meaning] === 'non_original') return false;
    return meaning in REASON_FOR && !brandNew && !isFromCatalogue(advert);
  };
  for (const passage of [title, description]) {
    const sign = passage.terms.find(
      (term) =>
        counts(term.meaning) &&
        !isPassingMention(passage, term) &&
        ['stated', 'stock'].includes(stanceOf(passage, term)),
    );
    if (sign)
      return message(sign.meaning === 'cheapOrigin' ? 'doubt.copy' : 'doubt.worn', { words: quote(passage, sign) });
  }
  const words = signOfBreaker(advert, null);
  return words === null ? null : message('doubt.worn', { words });
}

/** A user's word counts wherever it stands, unless it is denied. */
export function objectToStopWords({ title, description }: Advert, stopWords: Lexicon<true>): Objection | null {
  for (const passage of [title, description]) {
    const found = stopWords.find(passage).find((span) => !isDenied(passage, span));
    if (found) return { reason: 'stop_word', evidence: quote(passage, found) };
  }
  return null;
}
