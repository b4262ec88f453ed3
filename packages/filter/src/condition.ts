import type { Reason } from '@zamer/messages';

import type { Advert } from './advert.ts';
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

/** Breakers give the year of the donor car. A shop gives the range of years that the part fits. */
const DONOR_YEAR = /^[-—\s]{0,3}(?:год|год выпуска|дата выпуска): (?:19|20)\d\d\.?$/im;
const SHORT_SENTENCE = 4;
/** Nearly every engine and gearbox on sale is second-hand. "Двигатель отопителя" is a fan. */
const WHOLE_UNIT = /^(?:[амр]?кпп|вариатор|коробка передач|двс|двигатель(?! [а-я]+[аия](?: |$)))(?: |$)/;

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
  // Breakers name the maker too, but only shops that sell from a catalogue head it "Бренд".
  if (meaning === 'worn') return advert.brandNew || (advert.catalogued && advert.description.words[0]?.key === 'бренд');
  if (meaning !== 'cheapOrigin') return false;
  const { title, description, declared } = advert;
  return (
    advert.genuine ||
    declared !== null ||
    [...title.brands, ...description.brands].some((found) => found.meaning.chinese)
  );
}

function isAgainst(advert: Advert, passage: Passage, term: Found<Term>): boolean {
  const { words } = passage;
  if (isOutweighed(advert, term.meaning)) return false;
  if (passage === advert.title) return !isDenied(passage, term);
  if (term.meaning === 'nonOriginalPlural' || headsOtherNumber(passage, term)) return false;

  if (term.meaning === 'cheapOrigin' && term.to - term.from === 1) {
    // A bare country in a long sentence is where a shop ships from, or whose cars it serves.
    const { sentence } = words[term.from]!;
    const around = words.slice(Math.max(term.from - SHORT_SENTENCE, 0), term.to + SHORT_SENTENCE);
    const bracketed = words[term.from]!.gap.endsWith('(') && passage.source[words[term.from]!.end] === ')';
    if (!bracketed && around.filter((word) => word.sentence === sentence).length > SHORT_SENTENCE) return false;
  }

  const stance = stanceOf(passage, term);
  if (stance === 'stock') {
    // "Контрактные запчасти из Японии" speaks for an advert that says nothing better of its part.
    return (
      !(REASON_FOR[term.meaning] === 'non_original' ? advert.genuine : advert.brandNew) && advert.declared === null
    );
  }
  return stance === 'stated';
}

/** `ownBrand` is for a supplier's own number: its part is rightly called an equivalent of the car maker's. */
export function objectToCondition(advert: Advert, ownBrand: boolean): Objection | null {
  const { title, description } = advert;
  const notGoods =
    title.terms.find(({ meaning, from }) => meaning === 'wanted' || (meaning === 'service' && from === 0)) ?? null;
  if (notGoods && !isDenied(title, notGoods)) return { reason: 'not_a_part', evidence: quote(title, notGoods) };
  const opening = description.terms[0];
  if (opening?.from === 0 && opening.meaning === 'wanted' && !advert.brandNew) {
    return { reason: 'not_a_part', evidence: quote(description, opening) };
  }

  for (const passage of [title, description]) {
    for (const term of passage.terms) {
      const reason = REASON_FOR[term.meaning];
      if (!reason || (ownBrand && reason === 'non_original' && !isForgery(passage, term))) continue;
      if (isAgainst(advert, passage, term)) return { reason, evidence: quote(passage, term) };
    }
  }
  return null;
}

const isForgery = ({ words }: Passage, { from }: Found<Term>) =>
  /^(?:копи|реплик|поддел|контраф)/.test(words[from]!.key);

/** A breaker's yard does not trouble to say that a part is used. */
export function objectToBreaker(advert: Advert, sellerName: string | null): Objection | null {
  const { title, description, brandNew, genuine, declared } = advert;
  if (brandNew) return null;
  const sign =
    (sellerName && BREAKERS.test(nameKey(sellerName)) ? sellerName : null) ??
    DONOR_YEAR.exec(description.source)?.[0] ??
    (genuine || declared ? null : WHOLE_UNIT.exec(nameKey(title.source))?.[0]);
  return sign ? { reason: 'used', evidence: sign.trim() } : null;
}

/** A user's word counts wherever it stands, unless it is denied. */
export function objectToStopWords({ title, description }: Advert, stopWords: Lexicon<true>): Objection | null {
  for (const passage of [title, description]) {
    const found = stopWords.find(passage).find((span) => !isDenied(passage, span));
    if (found) return { reason: 'stop_word', evidence: quote(passage, found) };
  }
  return null;
}
