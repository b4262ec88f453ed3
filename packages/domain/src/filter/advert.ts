import { type Brand, supplierNamed } from './brands.ts';
import { type Found, Lexicon } from './lexicon.ts';
import type { Mention, PartNumber } from './part-number.ts';
import { indexFrom, type Passage, readPassage, within } from './passage.ts';
import { isDenied, stanceOf } from './stance.ts';
import { keyOf, quote, type Span } from './text.ts';
import { FEATURES, type Part, PARTS } from './vocabulary/parts.ts';
import type { Term } from './vocabulary/terms.ts';

/** Where the wanted number stands, from the firmest claim that it is the thing on sale to the weakest. */
const PLACES = ['field', 'title', 'text', 'reference', 'list'] as const;
type Place = (typeof PLACES)[number];

export type Feature = keyof typeof FEATURES;

export interface NamedBrand {
  brand: Brand;
  evidence: string;
}

/** What one listing says about its goods. */
export interface Advert {
  title: Passage;
  description: Passage;
  place: Place | null;
  inTitle: boolean;
  /** Another maker's code built on the number, given as the advert's own. */
  derivedCode: string | null;
  /** The value of a "Бренд:" field. */
  declared: NamedBrand | null;
  /** It says of this very part that it is genuine, or new. */
  genuine: boolean;
  brandNew: boolean;
  /** The parts that the title names, its subject first. */
  parts: Part[];
  features: Set<Feature>;
}

const partLexicon = Lexicon.of(PARTS);
const featureLexicon = Lexicon.of(FEATURES);

const LABELS: Partial<Record<Term, Place>> = {
  ownNumber: 'field',
  numberAndMaker: 'field',
  makersNumber: 'reference',
  crossNumbers: 'list',
  nonOriginalPlural: 'list',
};
const NUMBERS_IN_A_LIST = 3;
const NOT_BRANDS = new Set(
  'germany japan korea china usa europe italy france made oem vin other'.split(' ').map(keyOf),
);

function placeOf({ words, terms, otherNumbers }: Passage, mention: Mention): Place {
  // Back over the other numbers of a list, and the odd brand among them, to its heading.
  let start = mention.from;
  let plainWords = 0;
  while (start > 0 && mention.from - start < 200 && plainWords < 3) {
    const label = terms[indexFrom(terms, start) - 1];
    const place = label?.to === start ? LABELS[label.meaning] : undefined;
    if (place) {
      const ahead = within(otherNumbers, start, mention.from).length;
      const crowded = ahead + within(otherNumbers, mention.to, mention.to + 4).length >= NUMBERS_IN_A_LIST;
      if (place === 'list' || (crowded && (ahead > 0 || place === 'reference'))) return 'list';
      if (plainWords === 0 || mention.from - start <= 2) return ahead > 0 ? 'text' : place;
    }
    const { key } = words[--start]!;
    plainWords = /\d/.test(key) ? 0 : plainWords + Number(key.length > 2);
  }
  const neighbours = within(otherNumbers, mention.from - 6, mention.to + 6).length;
  return neighbours >= NUMBERS_IN_A_LIST ? 'list' : 'text';
}

/** The brand that follows a label. An unknown name in Latin letters is taken for a supplier's. */
function brandAfter(passage: Passage, label: Found<Term>): NamedBrand | null {
  const { words, source, terms } = passage;
  let at = label.to;
  if (label.meaning === 'numberAndMaker') {
    while (
      words[at] &&
      words[at]!.sentence === words[label.from]!.sentence &&
      (/\d/.test(words[at]!.key) || words[at]!.key.length < 2 || words[at + 1]?.gap === '-') &&
      !within(passage.brands, at, at + 1)[0]
    )
      at++;
  }
  const word = words[at];
  if (!word) return null;
  const known = within(passage.brands, at, at + 1)[0];
  if (known) return { brand: known.meaning, evidence: quote(passage, { from: label.from, to: known.to }) };

  const name = source.slice(word.start, word.end);
  const catalogued =
    word.gap.includes(':') &&
    within(terms, at + 1, at + 4).some((term) => term.meaning === 'ownNumber' && words[term.from]!.gap === ', ');
  const cutShort = at === words.length - 1 && /…|\.\.\./.test(source.slice(word.end));
  if (
    cutShort ||
    word.sentence !== words[label.from]!.sentence ||
    NOT_BRANDS.has(word.key) ||
    within(terms, at, at + 1)[0]
  )
    return null;
  if (!catalogued && !/^[a-z]{3,}$/i.test(name)) return null;
  return { brand: supplierNamed(name), evidence: quote(passage, { from: label.from, to: at + 1 }) };
}

function declaredBrand(passage: Passage): NamedBrand | null {
  let inList = false;
  for (const term of passage.terms) {
    // Tables of equivalents repeat the field for each of them.
    inList ||= term.meaning === 'nonOriginalPlural' && passage.words[term.to]?.gap.includes(':') === true;
    if (inList || (term.meaning !== 'brandLabel' && term.meaning !== 'numberAndMaker')) continue;
    const named = brandAfter(passage, term);
    if (named && stanceOf(passage, term) !== 'aside') return named;
  }
  return null;
}

export function readAdvert(rawTitle: string, rawDescription: string | null, number: PartNumber): Advert {
  const title = readPassage(rawTitle, number);
  const description = readPassage(rawDescription ?? '', number);
  const placed = [
    ...title.mentions.map((mention) => ({ mention, passage: title, place: 'title' as Place })),
    ...description.mentions
      .slice(0, 20)
      .map((mention) => ({ mention, passage: description, place: placeOf(description, mention) })),
  ];
  const places = new Set(placed.filter(({ mention }) => mention.exact).map(({ place }) => place));
  const place = PLACES.find((candidate) => places.has(candidate)) ?? null;
  const derived = placed.find(
    (found) =>
      !found.mention.exact &&
      (found.place === 'field' || found.place === 'title' ? !places.has(found.place) : place === null),
  );
  const around = ({ from, to }: Span) => ({ from: from - 1, to: to + 1 });
  const claims = (meaning: Term) =>
    title.terms.some((term) => term.meaning === meaning && !isDenied(title, term)) ||
    description.terms.some((term) => term.meaning === meaning && stanceOf(description, term) === 'stated');
  return {
    title,
    description,
    place,
    inTitle: places.has('title'),
    derivedCode: derived ? quote(derived.passage, around(derived.mention)) : null,
    declared: declaredBrand(title) ?? declaredBrand(description),
    genuine: claims('genuine'),
    brandNew: claims('brandNew'),
    parts: partLexicon.find(title).map((found) => found.meaning),
    features: new Set(featureLexicon.find(title).map((found) => found.meaning)),
  };
}
