import { keyOf, type Span, type Text, type Word, wordsOf } from './text.ts';

export interface Found<Meaning> extends Span {
  meaning: Meaning;
}

/** The forms that may stand at each place of a phrase. */
export type Phrase = ReadonlySet<string>[];

const FIGURE = '#';

const ADJECTIVE_ENDINGS = 'ыми ими ого его ому ему ый ий ой ая яя ое ее ые ие ую юю ых их ым им ом ем ей'.split(' ');
const NOUN_ENDINGS = 'ами ями ах ях ам ям ов ев ом ем ой ей ью а я о е у ю ы и ь й'.split(' ');

/** Every form of a Russian noun or adjective, given in its dictionary form, with some that do not exist. */
function inflect(key: string): string[] {
  if (key.length < 4 || !/^[а-я]+$/.test(key)) return [key];
  const adjective = /^(.{3,})(?:ый|ий|ой|ая|ое|ые)$/.exec(key)?.[1];
  if (adjective) return ADJECTIVE_ENDINGS.map((ending) => adjective + ending);
  const stem = key.replace(/[аяоеыиьй]$/, '');
  const forms = [key, stem, ...NOUN_ENDINGS.map((ending) => stem + ending)];
  // The vowel that comes and goes: "подделка" and "подделок".
  return /[^аеиоуыэюя]ка$/.test(key) ? [...forms, `${key.slice(0, -2)}ок`, `${key.slice(0, -2)}ек`] : forms;
}

const formsOf = (word: string): string[] => (/[а-яё]/i.test(word) ? inflect(keyOf(word)) : [keyOf(word)]);

export const exactPhrase = (text: string): Phrase => wordsOf(text).map((key) => new Set([key]));

/** A user's phrase, in any inflection. */
export const inflectedPhrase = (text: string): Phrase => wordsOf(text).map((key) => new Set([key, ...inflect(key)]));

export const entriesOf = (list: string): string[] =>
  list
    .split(/[,\n]/)
    .map((entry) => entry.trim())
    .filter(Boolean);

/** The built-in vocabulary's notation: commas part phrases, `a|b` is either word, `a~` is inflected, `#` is a figure. */
export function phrasesOf(list: string): Phrase[] {
  const forms = (word: string) => (word === FIGURE ? [FIGURE] : word.endsWith('~') ? formsOf(word) : [keyOf(word)]);
  return entriesOf(list).map((entry) => entry.split(' ').map((place) => new Set(place.split('|').flatMap(forms))));
}

interface Branch<Meaning> {
  next: Map<string, Branch<Meaning>[]>;
  meaning?: Meaning;
}

const NONE: never[] = [];
const startsWithDigit = (key: string) => key.charCodeAt(0) <= 0x39;

/** Finds whole words and phrases in one pass, however many it knows. The longest phrase at a place wins. */
export class Lexicon<Meaning> {
  readonly #root: Branch<Meaning> = { next: new Map() };

  /** With a `base`, it knows that one's phrases too, and they prevail. */
  constructor(entries: Iterable<readonly [Phrase, Meaning]>, base?: Lexicon<Meaning>) {
    if (base) this.#root.next = new Map(base.#root.next);
    for (const [phrase, meaning] of entries) {
      let branch = this.#root;
      for (const forms of phrase) {
        const child: Branch<Meaning> = { next: new Map() };
        for (const form of forms) branch.next.set(form, [...(branch.next.get(form) ?? NONE), child]);
        branch = child;
      }
      branch.meaning = meaning;
    }
  }

  static of<Meaning extends string>(lists: Record<Meaning, string>): Lexicon<Meaning> {
    const entries = Object.entries<string>(lists) as [Meaning, string][];
    return new Lexicon(
      entries.flatMap(([meaning, list]) => phrasesOf(list).map((phrase) => [phrase, meaning] as const)),
    );
  }

  /** The meaning of a one-word phrase. */
  get(key: string): Meaning | undefined {
    return this.#root.next.get(key)?.find((branch) => branch.meaning !== undefined)?.meaning;
  }

  find({ words }: Text): Found<Meaning>[] {
    const found: Found<Meaning>[] = [];
    for (let at = 0; at < words.length;) {
      const longest = this.#follow(this.#root, words, at, at);
      if (longest) found.push(longest);
      at = longest?.to ?? at + 1;
    }
    return found;
  }

  #follow(branch: Branch<Meaning>, words: readonly Word[], from: number, to: number): Found<Meaning> | null {
    let longest: Found<Meaning> | null =
      to > from && branch.meaning !== undefined ? { meaning: branch.meaning, from, to } : null;
    const word = words[to];
    if (!word || (to > from && breaksPhrase(word, words[to - 1]!))) return longest;
    const children =
      branch.next.get(word.key) ?? (startsWithDigit(word.key) ? branch.next.get(FIGURE) : undefined) ?? NONE;
    for (const child of children) {
      const found = this.#follow(child, words, from, to + 1);
      if (found && found.to > (longest?.to ?? 0)) longest = found;
    }
    return longest;
  }
}

/** A phrase runs through the dot of an abbreviation ("ориг. номер"), but not into another clause. */
function breaksPhrase(word: Word, previous: Word): boolean {
  return word.clause !== previous.clause && !(word.gap === '. ' && previous.key.length <= 4);
}
