/** Avito allows 7,500 characters. What lies beyond this is not read, which bounds the work for one listing. */
const MAX_CHARACTERS = 20_000;
const MAX_QUOTE = 120;

export interface Word {
  /** Lower case, with look-alikes folded to Cyrillic: "Mеrcеdеs" and "анaлог" have one key however they are typed. */
  key: string;
  /** Offsets in `Text.source`. */
  start: number;
  end: number;
  /** The spaces and punctuation before the word. */
  gap: string;
  clause: number;
  sentence: number;
}

export interface Text {
  source: string;
  words: Word[];
}

/** Words `from` up to but not including `to`. */
export interface Span {
  from: number;
  to: number;
}

const LOOK_ALIKES = 'abcehkmoptxyёіαβεηκμορτχ';
const FOLDED = 'авсенкмортхуеiавенкмортх';
const TABLE_END = 0x500;

/** The folded code of each letter and digit up to the end of Cyrillic, and 0 for what parts words. */
const KEY_CODES = Uint16Array.from({ length: TABLE_END }, (_, code) => {
  const character = String.fromCharCode(code).toLowerCase();
  if (!/[\p{L}\d]/u.test(character)) return 0;
  // "Lemförder" and "Citroën" are as often typed without their marks.
  const bare = code < 0x250 ? character.normalize('NFD').charAt(0) : character;
  return (FOLDED[LOOK_ALIKES.indexOf(bare)] ?? bare).charCodeAt(0);
});

const INVISIBLE = /[\u00ad\u200b-\u200f\u2060\ufeff\r]|\p{Mn}/gu;
/** "насос06H121026" and "2шт" are two words each. */
const GLUED = /\d(?=[а-яё]{3}|шт|км)|[а-яё]{3}(?=\d)/gi;
const BULLET = /\n\s?[-–—•*·✓✔✅]/;

/** Most texts need none of the slower clean-up. */
const UNUSUAL = /[^\n -~А-яЁё«»—–₽]/;

function tidy(raw: string): string {
  let text = raw.slice(0, MAX_CHARACTERS);
  if (UNUSUAL.test(text))
    text = text.replaceAll('№', '#').normalize('NFKC').slice(0, MAX_CHARACTERS).replace(INVISIBLE, '');
  return text.replace(GLUED, '$& ');
}

export function readText(raw: string): Text {
  const source = tidy(raw);
  const words: Word[] = [];
  let clause = 0;
  let sentence = 0;
  let inList = false;
  for (let at = 0; at < source.length; at++) {
    const start = at;
    const codes: number[] = [];
    for (let code; at < source.length && (code = keyCode(source.charCodeAt(at))); at++) codes.push(code);
    if (codes.length === 0) continue;

    const previous = words.at(-1);
    const gap = source.slice(previous?.end ?? 0, start);
    if (previous && gap !== ' ') {
      // A heading and the bullets under it are one sentence: "Также есть:" governs every one of them.
      if (gap.includes('\n')) inList = gap.startsWith(':') || (inList && BULLET.test(gap));
      const stop = gap.includes('\n') ? !inList : /[!?]/.test(gap) || (/\.\s/.test(gap) && previous.key.length > 1);
      if (stop) sentence++;
      if (stop || /[,;()|\n]|\s[-–—]/.test(gap)) clause++;
    }
    words.push({ key: String.fromCharCode(...codes), start, end: at, gap, clause, sentence });
  }
  return { source, words };
}

const keyCode = (code: number): number => (code < TABLE_END ? KEY_CODES[code]! : 0);

export const wordsOf = (raw: string): string[] => readText(raw).words.map((word) => word.key);

/** A name or a number as one key, whatever parts it. */
export const keyOf = (raw: string): string => wordsOf(raw).join('');

/** The seller's own spelling of a span. */
export function quote({ source, words }: Text, { from, to }: Span): string {
  const start = words[Math.max(from, 0)]?.start ?? 0;
  const end = words[Math.min(to, words.length) - 1]?.end ?? 0;
  // Cut by code points: half of an emoji is not valid text for the database.
  return Array.from(source.slice(start, end).replace(/\s+/g, ' ')).slice(0, MAX_QUOTE).join('');
}

/** FNV-1a. These hashes are stored, so it must not change. */
export function hashOf(keys: readonly string[]): number {
  let hash = 0x811c9dc5;
  for (const character of keys.join(' ')) hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  return hash | 0;
}

/** By the words that lead up to a span in its sentence, since snippets are cut at any point after it. */
export function sentenceHash({ words }: Text, { from, to }: Span): number {
  const lead = words.slice(Math.max(from - 6, 0), to).filter(({ sentence }) => sentence === words[from]!.sentence);
  return hashOf(lead.map(({ key }) => key));
}
