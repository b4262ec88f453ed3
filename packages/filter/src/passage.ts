import type { Brand } from './brands.ts';
import { type Found, Lexicon } from './lexicon.ts';
import { findMentions, findOtherNumbers, type Mention, type PartNumber } from './part-number.ts';
import { readText, type Span, type Text } from './text.ts';
import { type Term, TERMS } from './vocabulary/terms.ts';

/** A title or a description, with all that was recognised in it. Each list is in the order of the text. */
export interface Passage extends Text {
  terms: Found<Term>[];
  brands: Found<Brand>[];
  mentions: Mention[];
  otherNumbers: Span[];
}

const terms = Lexicon.of(TERMS);

export function readPassage(raw: string, number: PartNumber): Passage {
  const text = readText(raw);
  const mentions = findMentions(text, number);
  return {
    ...text,
    terms: terms.find(text),
    brands: number.brands.find(text),
    mentions,
    otherNumbers: findOtherNumbers(text, number, mentions),
  };
}

/** The index of the first span that starts at or after a word. */
export function indexFrom(spans: readonly Span[], word: number): number {
  let [low, high] = [0, spans.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (spans[middle]!.from < word) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The spans that start within the words `from` to `to`. */
export function within<Item extends Span>(spans: readonly Item[], from: number, to: number): Item[] {
  return spans.slice(indexFrom(spans, from), indexFrom(spans, to));
}
