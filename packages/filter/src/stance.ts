import { type Found, Lexicon } from './lexicon.ts';
import { indexFrom, type Passage, within } from './passage.ts';
import { keyOf, type Span } from './text.ts';
import { CUES, FILLERS, SUBJECTS, type Term } from './vocabulary/terms.ts';

/**
 * How a seller means some words: `stated` of the goods on offer, said of the shop's whole `stock`, `denied`,
 * or an `aside` about other goods, returns or the market.
 */
export type Stance = 'stated' | 'stock' | 'denied' | 'aside';

type Cue = keyof typeof CUES;

const cueLexicon = Lexicon.of(CUES);
const fillers = Lexicon.of({ filler: FILLERS });
const subjects = Lexicon.of({ subject: SUBJECTS });
const cueCache = new WeakMap<Passage, Found<Cue>[]>();

/** How many words away a cue still counts. Some sellers write a whole page without a full stop. */
const REACH = 12;
const CONJUNCTIONS = new Set(['и', 'или', 'либо', 'так'].map(keyOf));
const ONE_PART = /(?:ый|ая|ую|ое)$/;
const OPPOSITES: Partial<Record<Term, Term>> = { used: 'brandNew', rebuilt: 'brandNew', nonOriginal: 'genuine' };

function cuesOf(passage: Passage): Found<Cue>[] {
  let cues = cueCache.get(passage);
  if (!cues) cueCache.set(passage, (cues = cueLexicon.find(passage)));
  return cues;
}

/** "не б/у", "не является копией", and each of "без подделок и аналогов". */
export function isDenied(passage: Passage, span: Span): boolean {
  const { words, terms } = passage;
  let at = span.from;
  while (at > 0 && span.from - at < REACH && words[at - 1]!.clause === words[at]!.clause) {
    const { key } = words[at - 1]!;
    if (cueLexicon.get(key) === 'negation') return true;
    if (fillers.get(key)) at--;
    else if (!CONJUNCTIONS.has(key) && !words[at]!.gap.includes('/')) return false;
    else {
      const end = CONJUNCTIONS.has(key) ? at - 1 : at;
      at = within(terms, end - 3, end).find((term) => term.to === end)?.from ?? end - 1;
    }
  }
  return false;
}

/** The terms that stand in one enumeration with a term, parted only by commas, slashes and conjunctions. */
function enumerationAround({ words, terms }: Passage, term: Found<Term>): Found<Term>[] {
  const joined = (first?: Span, second?: Span) => {
    if (!first || !second || second.from - first.to > 3) return false;
    const { gap, sentence } = words[second.from]!;
    const between = words.slice(first.to, second.from);
    if (sentence !== words[first.from]!.sentence) return false;
    if (between.length === 0) return /[,/]/.test(gap);
    // "Оригинал и хорошие аналоги", but not "оригинал и не аналог".
    return (
      CONJUNCTIONS.has(between[0]!.key) && between.every(({ key }) => CONJUNCTIONS.has(key) || /[ыи][ехй]$/.test(key))
    );
  };
  const at = indexFrom(terms, term.from);
  let [first, last] = [at, at];
  while (at - first < REACH && joined(terms[first - 1], terms[first])) first--;
  while (last - at < REACH && joined(terms[last], terms[last + 1])) last++;
  return terms.slice(first, last + 1);
}

/** In "восстановленная, новые втулки" it is the bushes that are new. */
function isOfPiece(passage: Passage, { meaning, to }: Found<Term>): boolean {
  const next = passage.words[to];
  const isKnown = [passage.terms, cuesOf(passage)].some((found) => within<Span>(found, to, to + 1).length > 0);
  return (
    meaning === 'brandNew' && passage.words[to - 1]!.gap !== ' ' && next?.gap === ' ' && next.key.length > 3 && !isKnown
  );
}

/** "новые и б/у", "оригинал, аналог, контракт": a range of goods. "Оригинал, б/у" is one part. */
function isInRange(passage: Passage, term: Found<Term>): boolean {
  const listed = enumerationAround(passage, term).filter((other) => other === term || !isOfPiece(passage, other));
  const has = (meaning?: Term) => listed.some((other) => other.meaning === meaning);
  return listed.length > 1 && (has('nonOriginalPlural') || listed.some(({ meaning }) => has(OPPOSITES[meaning])));
}

/** Whether a cue turns some words into talk about other goods. */
function setsAside({ words }: Passage, cue: Found<Cue>, span: Span, hasSubject: boolean): boolean {
  const { sentence, clause } = words[cue.from]!;
  if (cue.to <= span.from) {
    const first = words[span.from]!;
    if (cue.meaning === 'onOffer') return !hasSubject && clause === first.clause;
    if (cue.meaning !== 'otherGoods' && cue.meaning !== 'refusal') return false;
    return hasSubject ? clause === first.clause : sentence === first.sentence;
  }
  if (cue.from < span.to || cue.from - span.to > 4 || clause !== words[span.to - 1]!.clause) return false;
  // "б/у нет", but not "б/у нет сколов".
  const complete = cue.to - cue.from > 1 || words[cue.to]?.clause !== clause;
  return complete && (cue.meaning === 'afterthought' || cue.meaning === 'refusal');
}

export function stanceOf(passage: Passage, span: Span): Stance {
  if (isDenied(passage, span)) return 'denied';
  const { words, terms } = passage;
  const term = within(terms, span.from, span.from + 1)[0];
  if (term && isInRange(passage, term)) return 'aside';
  if (words[span.to]?.gap.includes('?')) return 'aside';

  const inSentence = (at: number) => words[at]?.sentence === words[span.from]!.sentence;
  const hasSubject = [span.from - 1, span.from - 2].some((at) => inSentence(at) && subjects.get(words[at]!.key));
  const cues = within(cuesOf(passage), span.from - REACH, span.to + REACH);
  if (cues.some((cue) => setsAside(passage, cue, span, hasSubject))) return 'aside';
  const inClause = (at: number) => words[at]!.clause === words[span.from]!.clause;
  const isClaim = term?.meaning === 'genuine';
  const ofStock = cues.some(
    ({ meaning, from }) =>
      meaning === 'stock' &&
      (from < span.from || from >= span.to) &&
      Math.abs(from - span.from) <= 3 &&
      (isClaim && from > span.from ? inClause(from) : inSentence(from)),
  );
  // "Наш магазин продаёт оригинал" is the shop's account of itself. "Оригинальный насос" is one part, whoever sells it.
  const ofShop =
    isClaim &&
    !ONE_PART.test(words[span.from]!.key) &&
    cues.some(({ meaning, from }) => meaning === 'shop' && from < span.from && inClause(from));
  return (ofStock || ofShop) && !hasSubject ? 'stock' : 'stated';
}

/** "Все запчасти оригинальные" speaks for this one too. "Оригинальные запчасти в наличии" does not. */
export function isOfAllStock(passage: Passage, span: Span): boolean {
  const { words } = passage;
  const before = words.slice(Math.max(span.from - 4, 0), span.from);
  const isWhole = before.some(
    ({ key, clause }) => (key === 'все' || key === 'только') && clause === words[span.from]!.clause,
  );
  return isWhole && stanceOf(passage, span) === 'stock';
}

/** "100% новый оригинал", "Состояние: б/у", "Это аналог": nothing else leads up to the words in their clause. */
export function isLabel({ words, terms }: Passage, { from }: Span): boolean {
  for (let at = from - 1; from - at < REACH && words[at]?.clause === words[from]!.clause; at--) {
    const { key } = words[at]!;
    if (subjects.get(key)) return true;
    if (!/^\d/.test(key) && !within(terms, at - 2, at + 1).some(({ to }) => to > at)) return false;
  }
  return true;
}
