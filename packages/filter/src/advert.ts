import type { Testimony } from '@zamer/domain';

import { type Brand, unknownBrand } from './brands.ts';
import { type Fields, holdsNumber, readFields, type StatedFields } from './fields.ts';
import { type Found, Lexicon } from './lexicon.ts';
import type { Mention, PartNumber } from './part-number.ts';
import { indexFrom, type Passage, readPassage, within } from './passage.ts';
import { isDenied, isLabel, isOfAllStock, type Stance, stanceOf } from './stance.ts';
import { quote, sentenceHash, type Span } from './text.ts';
import { FEATURES, type Part, PARTS } from './vocabulary/parts.ts';
import type { Term } from './vocabulary/terms.ts';

/** Where the wanted number stands, from the firmest claim that it is the thing on sale to the weakest. */
const PLACES = ['field', 'title', 'text', 'reference', 'replacement', 'list'] as const;
type Place = (typeof PLACES)[number];

export type Feature = keyof typeof FEATURES;

export interface NamedBrand {
  brand: Brand;
  evidence: string;
}

/** What a seller's adverts for other parts show. Sentences are given by their hashes. */
export interface Habits {
  sells: { goods: Testimony['goods']; adverts: number; of: number } | null;
  repeats(sentence: number): boolean;
  saysOfCopies(sentence: number): boolean;
}

export const NO_HABITS: Habits = { sells: null, repeats: () => false, saysOfCopies: () => false };

/** What one listing says about its goods. */
export interface Advert {
  habits: Habits;
  title: Passage;
  description: Passage;
  fields: Fields;
  place: Place | null;
  /** The number with the words around it. */
  citation: string | null;
  /** The number is given only as that of a part that goes with this one. */
  companion: boolean;
  inTitle: boolean;
  /** Another maker's code built on the number, given as the advert's own. */
  derivedCode: string | null;
  /** The value of a "Бренд:" field. */
  declared: NamedBrand | null;
  /** It gives the number and a brand as fields, which shops fill from a catalogue. */
  catalogued: boolean;
  /** The words with which the text calls this very part genuine. */
  genuine: string | null;
  /** The words with which it calls all of the shop's goods genuine. */
  assurance: string | null;
  /** The text calls this very part new. */
  brandNew: boolean;
  /** The title offers a shop's range, at a price that is no one part's. */
  catchAll: boolean;
  /** The car or the list's brand is Chinese, so the country says nothing against the part. */
  chinese: boolean;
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
  replaces: 'replacement',
  crossNumbers: 'list',
  nonOriginalPlural: 'list',
};
const NUMBERS_IN_A_LIST = 3;
/** Shops number their stock, and a short part number may equal such a code by chance. */
export const STOCK_CODE = /^\d{4,7}$/;

export const isNew = ({ brandNew, fields }: Advert): boolean => brandNew || fields.condition === 'new';

export const isCalledGenuine = ({ genuine, fields }: Advert): boolean =>
  genuine !== null || fields.originality === 'original';

/** What a shop says in all its adverts is about the shop, unless it is a bare label, as "Новый оригинал" is. */
export function stanceInShop(passage: Passage, term: Found<Term>, habits: Habits): Stance {
  const stance = stanceOf(passage, term);
  if (stance !== 'stated') return stance;
  const sentence = sentenceHash(passage, term);
  if (term.meaning === 'genuine' && habits.saysOfCopies(sentence)) return 'aside';
  return habits.repeats(sentence) && !isLabel(passage, term) ? 'stock' : 'stated';
}

/** The number is given as that of the goods, and not merely cited. */
export const sellsUnderNumber = ({ place }: Advert): boolean => place === 'field' || place === 'title';

/** Breakers name the maker too, but only shops that sell from a catalogue open with "Бренд". */
export const isFromCatalogue = ({ catalogued, description }: Advert): boolean =>
  catalogued && description.words[0]?.key === 'бренд';

function isStockCode(passage: Passage, mention: Mention): boolean {
  const label = passage.terms[indexFrom(passage.terms, mention.from) - 1];
  return label?.meaning === 'stockLabel' && label.to === mention.from && STOCK_CODE.test(quote(passage, mention));
}

/** "Оригинал: 7Q5412877" is how an equivalent cites the number. */
const labelsNumber = ({ words, mentions, otherNumbers }: Passage, { to }: Span) =>
  words[to]?.gap.includes(':') && [mentions, otherNumbers].some((spans) => within(spans, to, to + 1).length > 0);

/** "Ставится в паре с правым" and the number: the advert is for the left one. */
function isCompanion({ terms, words }: Passage, { from }: Mention): boolean {
  return within(terms, from - 5, from).some(
    (term) => term.meaning === 'companion' && words[term.from]!.clause === words[from]!.clause,
  );
}

function placeOf(passage: Passage, mention: Mention): Place {
  if (isCompanion(passage, mention)) return 'list';
  const { words, terms, otherNumbers } = passage;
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

/** Where the brand stands in "Номер и производитель: QX-100 Acme". */
function afterNumber({ words, brands }: Passage, label: Span): number {
  const isOfNumber = (at: number) => {
    const word = words[at];
    if (word?.sentence !== words[label.from]!.sentence || within(brands, at, at + 1).length > 0) return false;
    return /\d|^.$/.test(word.key) || words[at + 1]?.gap === '-';
  };
  let at = label.to;
  while (at - label.to < 8 && isOfNumber(at)) at++;
  return at;
}

/** The brand that follows a label. An unknown name is taken for a supplier's. */
function brandAfter(passage: Passage, label: Found<Term>): NamedBrand | null {
  const { words, source, terms, brands } = passage;
  const at = label.meaning === 'numberAndMaker' ? afterNumber(passage, label) : label.to;
  const word = words[at];
  if (!word) return null;
  const known = within(brands, at, at + 1)[0];
  if (known) return { brand: known.meaning, evidence: quote(passage, { from: label.from, to: known.to }) };

  const cutShort = at === words.length - 1 && source.includes('...', word.end);
  const saysSomethingElse = within(terms, at, at + 1).length > 0;
  if (cutShort || saysSomethingElse || word.sentence !== words[label.from]!.sentence) return null;
  // Russian words after the label are mostly a country or a verb, except in a catalogue's "Бренд: …, артикул: …".
  const name = source.slice(word.start, word.end);
  const articleFollows = within(terms, at + 1, at + 4).some(
    (term) => term.meaning === 'ownNumber' && words[term.from]!.gap === ', ',
  );
  if (!/^[a-z]{3,}$/i.test(name) && !(word.gap.includes(':') && articleFollows)) return null;
  const brand = unknownBrand(name);
  return brand && { brand, evidence: quote(passage, { from: label.from, to: at + 1 }) };
}

/** Sellers of equivalents often put the car's make in one field and the real maker in the next, so a supplier prevails. */
function declaredBrand(passage: Passage, genuine: boolean): NamedBrand | null {
  let carMaker: NamedBrand | null = null;
  for (const term of passage.terms) {
    // A table of equivalents repeats the field for each of them.
    if (term.meaning === 'nonOriginalPlural' && passage.words[term.to]?.gap.includes(':')) break;
    if (term.meaning === 'crossNumbers' && carMaker) break;
    // A genuine part's description may well say who makes it for the car maker.
    const namesMaker = term.meaning === 'madeBy' && !genuine;
    if (term.meaning !== 'brandLabel' && term.meaning !== 'numberAndMaker' && !namesMaker) continue;
    const named = brandAfter(passage, term);
    if (!named || stanceOf(passage, term) === 'aside') continue;
    if (named.brand.kind === 'supplier') return named;
    if (!namesMaker) carMaker ??= named;
  }
  return carMaker;
}

const OBLIQUE = /(?:л[ауы]|о[мвй]|ого|ому|ы[хм]|ыми)$/;
const LIKENS = /^(?:(?:повторя|заменя|копиру|дела|напомина)[ею]т|(?:производ|превосход)[ия]т|же|или|либо)$/;
const ALTERNATIVE = /^(?:или|либо|и не только|(?:стоит|у дилера|под заказ|за|от) (?:\d{4,6}|\d+ (?:000|тыс)))/;

/** The original is another part than this: "не хуже оригинала", "повторяет оригинал", "оригинал или замена", "оригинал стоит 30000". */
function isAnotherPart({ words }: Passage, { from, to }: Span): boolean {
  const { key, clause } = words[from]!;
  const before = words[from - 1];
  if (to === from + 1 && OBLIQUE.test(key)) return true;
  if (before?.clause === clause && LIKENS.test(before.key)) return true;
  const after = words.slice(to, to + 4).filter((word) => word.clause === clause);
  return ALTERNATIVE.test(after.map((word) => word.key).join(' '));
}

/** The words that call this part genuine, and those that say so of all that the shop sells. */
function claimsOf(title: Passage, description: Passage, habits: Habits): [string | null, string | null] {
  let assurance: string | null = null;
  for (const passage of [title, description]) {
    for (const term of passage.terms) {
      if (term.meaning !== 'genuine' || labelsNumber(passage, term)) continue;
      const stance = passage === title ? stanceOf(title, term) : stanceInShop(passage, term, habits);
      if (stance === 'stated' && !isAnotherPart(passage, term)) return [quote(passage, term), null];
      const covers =
        passage === title
          ? stance === 'stock'
          : isOfAllStock(passage, term) && !habits.repeats(sentenceHash(passage, term));
      if (covers) assurance ??= quote(passage, { from: term.from - 2, to: term.to + 1 });
    }
  }
  return [null, assurance];
}

export function readAdvert(
  rawTitle: string,
  rawDescription: string | null,
  stated: StatedFields,
  number: PartNumber,
  habits: Habits,
): Advert {
  const title = readPassage(rawTitle, number);
  const description = readPassage(rawDescription ?? '', number);
  const fields = readFields(stated, number);
  const placed = [
    ...title.mentions.map((mention) => ({
      mention,
      passage: title,
      place: (isCompanion(title, mention) ? 'list' : 'title') as Place,
    })),
    ...description.mentions
      .slice(0, 20)
      .filter((mention) => !isStockCode(description, mention))
      .map((mention) => ({ mention, passage: description, place: placeOf(description, mention) })),
  ];
  const places = new Set(placed.filter(({ mention }) => mention.exact).map(({ place }) => place));
  const place = holdsNumber(fields) ? 'field' : (PLACES.find((candidate) => places.has(candidate)) ?? null);
  const derived = placed.find(({ mention, place: where }) => {
    if (mention.exact || where === 'list') return false;
    return where === 'field' || where === 'title' ? !places.has(where) : place === null;
  });
  const cited = placed.find(({ mention }) => mention.exact);
  const around = ({ from, to }: Span) => ({ from: from - 1, to: to + 1 });
  const [genuine, assurance] = claimsOf(title, description, habits);
  const isCalledNew = (passage: Passage) =>
    passage.terms.some(
      (term) =>
        term.meaning === 'brandNew' &&
        (passage === title
          ? !isDenied(title, term)
          : stanceOf(passage, term) === 'stated' || isOfAllStock(passage, term)),
    );
  const parts = partLexicon.find(title).map((found) => found.meaning);
  const features = new Set(featureLexicon.find(title).map((found) => found.meaning));
  const brands = [
    number.brand,
    fields.maker?.brand,
    ...[...title.brands, ...description.brands].map((found) => found.meaning),
  ];
  const declared = declaredBrand(title, genuine !== null) ?? declaredBrand(description, genuine !== null);
  return {
    habits,
    title,
    description,
    fields,
    place,
    citation: cited ? quote(cited.passage, { from: cited.mention.from - 3, to: cited.mention.to + 1 }) : null,
    companion:
      cited !== undefined &&
      !holdsNumber(fields) &&
      placed.every(({ passage, mention }) => isCompanion(passage, mention)),
    inTitle: places.has('title'),
    derivedCode: derived ? quote(derived.passage, around(derived.mention)) : null,
    declared,
    catalogued: declared !== null && places.has('field'),
    genuine,
    assurance,
    brandNew: isCalledNew(title) || isCalledNew(description),
    catchAll: !places.has('title') && (features.has('everyModel') || (features.has('range') && parts.length === 0)),
    chinese: brands.some((brand) => brand?.chinese),
    parts,
    features,
  };
}
