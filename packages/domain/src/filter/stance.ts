import { type Found, Lexicon } from './lexicon.ts';
import { type Passage, within } from './passage.ts';
import { keyOf, type Span } from './text.ts';
import { CUES, FILLERS, type Term } from './vocabulary/terms.ts';

/**
 * How a seller means some words: `stated` of the goods on offer, said of the shop's whole `stock`, `denied`,
 * or an `aside` about other goods, returns or the market.
 */
export type Stance = 'stated' | 'stock' | 'denied' | 'aside';

type Cue = keyof typeof CUES;

const cueLexicon = Lexicon.of(CUES);
const fillers = Lexicon.of({ filler: FILLERS });
const cueCache = new WeakMap<Passage, Found<Cue>[]>();

/** How many words away a cue still counts. Some sellers write a whole page without a full stop. */
const REACH = 12;
const CONJUNCTIONS = new Set(['и', 'или', 'либо', 'так'].map(keyOf));
const SOUND = new Set<Term>(['genuine', 'brandNew']);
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

/** "новые и б/у", "оригинал или аналог": a range of goods. "Оригинал б/у" is one part. */
function isAlternative({ words, terms }: Passage, term: Found<Term>): boolean {
  return within(terms, term.from - 5, term.to + 4).some((other) => {
    if (other === term || !SOUND.has(other.meaning)) return false;
    const [first, second] = other.from < term.from ? [other, term] : [term, other];
    if (words[first.from]!.sentence !== words[second.from]!.sentence) return false;
    const between = words.slice(first.to, second.from + 1);
    if (between.some((word) => CONJUNCTIONS.has(word.key)))
      return other.from < term.from || OPPOSITES[term.meaning] === other.meaning;
    return OPPOSITES[term.meaning] === other.meaning && between.length === 1 && between[0]!.gap.includes('/');
  });
}

export function stanceOf(passage: Passage, span: Span | Found<Term>): Stance {
  if (isDenied(passage, span)) return 'denied';
  const { words } = passage;
  const first = words[span.from]!;
  const last = words[span.to - 1]!;
  const term = 'meaning' in span ? span : null;
  if (term && !SOUND.has(term.meaning) && isAlternative(passage, term)) return 'aside';
  if (words[span.to]?.gap.includes('?')) return 'aside';

  let stance: Stance = 'stated';
  for (const cue of within(cuesOf(passage), span.from - REACH, span.to + REACH)) {
    const { sentence, clause } = words[cue.from]!;
    if (cue.to <= span.from) {
      if (cue.meaning === 'otherGoods' && sentence === first.sentence) return 'aside';
      if (cue.meaning === 'onOffer' && clause === first.clause) return 'aside';
    } else if (cue.from >= span.to && cue.meaning === 'afterthought') {
      // "б/у нет", but not "б/у нет сколов".
      const closes = cue.to - cue.from > 1 || words[cue.to]?.clause !== clause;
      if (clause === last.clause && closes && cue.from - span.to <= 4) return 'aside';
    }
    if (cue.meaning === 'stock' && sentence === first.sentence && Math.abs(cue.from - span.from) <= 3) stance = 'stock';
  }
  return stance;
}
