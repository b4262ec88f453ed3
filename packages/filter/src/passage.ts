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

/** "TEXTAR2468501" names the number's owner as plainly as "Textar 2468501". */
function gluedOwner({ words }: Text, mentions: readonly Mention[], { brand }: PartNumber): Found<Brand>[] {
  if (brand?.kind !== 'supplier') return [];
  const isGlued = ({ key }: Text['words'][number]) =>
    key !== brand.id && (key.startsWith(brand.id) || key.endsWith(brand.id));
  return mentions
    .filter(({ from, to }) => words.slice(from, to).some(isGlued))
    .map(({ from, to }) => ({ from, to, meaning: brand }));
}

export function readPassage(raw: string, number: PartNumber): Passage {
  const text = readText(raw);
  const mentions = findMentions(text, number);
  return {
    ...text,
    terms: terms.find(text),
    brands: [...number.brands.find(text), ...gluedOwner(text, mentions, number)].sort((a, b) => a.from - b.from),
    mentions,
    otherNumbers: findOtherNumbers(text, number, mentions),
  };
}

/** How many items of a sorted list come before some point. */
export function bisect<Item>(items: readonly Item[], isBefore: (item: Item) => boolean): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (isBefore(items[middle]!)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The index of the first span that starts at or after a word. */
export const indexFrom = (spans: readonly Span[], word: number): number => bisect(spans, ({ from }) => from < word);

/** The spans that start within the words `from` to `to`. */
export function within<Item extends Span>(spans: readonly Item[], from: number, to: number): Item[] {
  return spans.slice(indexFrom(spans, from), indexFrom(spans, to));
}
