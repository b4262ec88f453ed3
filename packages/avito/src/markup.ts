/** A page as UTF-8 bytes. Decoding all of one costs as much as reading its state, so only the parts that are read get decoded. */
import type { Html } from '@zamer/domain';

import { storable } from './text.ts';

/** The opening tag of a script, a style or a drawing, and where its contents lie. */
export interface Embedded {
  tag: string;
  from: number;
  to: number;
}

/**
 * A comment or an opening tag. Every tag is matched whole because a serialised DOM may leave a seller's "<script>"
 * unescaped inside an attribute. Nothing here can fail once begun, so broken markup costs linear time.
 */
const TAG = /<!--[^]*?(?:-->|$)|<[a-z](?:[^>=]+|=\s*"[^"]*"?|=\s*'[^']*'?|=)*>?/gi;
const LESS_THAN = '<'.charCodeAt(0);
const EMBEDS = /^<(script|style|svg)[\s>]/i;
const ENDS = { script: /<\/script/gi, style: /<\/style/gi, svg: /<\/?(?:svg|script)/gi };
/** A space of any kind between two words, as bytes or as an entity. */
const GAP = String.raw`(?:\s|\xc2\xa0|\xe2\x80[\x80-\x8a\xaf]|&nbsp;|&#160;)+`;

/** A pattern for `Markup.has`, from words that may be in any alphabet. */
export const phrase = (source: string): RegExp =>
  new RegExp(Buffer.from(source).toString('latin1').replaceAll(' ', GAP));

/** As one string, a page's megabytes would cost fresh memory, and bring on a full collection every few pages. */
const WINDOW_BYTES = 60_000;
/** A match that the window's edge cuts off is no longer than this, unless it runs up to the edge. */
const OVERLAP = 100;

/** Searches bytes as if each were a character, which is enough to find tags and keeps the offsets. */
class Scanner {
  readonly #bytes: Buffer;
  #start = 0;
  #window = '';

  constructor(bytes: Buffer) {
    this.#bytes = bytes;
  }

  /** The first match of a global pattern, from an offset that is no less than the last one found. */
  find(pattern: RegExp, from: number): { text: string; index: number } | null {
    for (let size = WINDOW_BYTES; ; size *= 2) {
      pattern.lastIndex = from - this.#start;
      const match = pattern.exec(this.#window);
      const end = this.#start + this.#window.length;
      const isLast = end >= this.#bytes.length;
      if (match && (isLast || pattern.lastIndex < this.#window.length)) {
        return { text: match[0], index: this.#start + match.index };
      }
      if (isLast) return null;
      if (!match) size = WINDOW_BYTES;
      from = this.#start = match ? this.#start + match.index : Math.max(from, end - OVERLAP);
      this.#window = this.#bytes.toString('latin1', from, from + size);
    }
  }
}

function findEmbedded(bytes: Buffer): Embedded[] {
  const scanner = new Scanner(bytes);
  const found: Embedded[] = [];
  for (let from = 0, tag; (tag = scanner.find(TAG, from));) {
    from = tag.index + tag.text.length;
    const name = EMBEDS.exec(tag.text)?.[1]?.toLowerCase() as keyof typeof ENDS | undefined;
    if (name === undefined || (name !== 'script' && tag.text.endsWith('/>'))) continue;
    // A state runs for megabytes without a "<", and those need not become text.
    const end = scanner.find(ENDS[name], Math.max(from, bytes.indexOf(LESS_THAN, from)));
    if (!end) break;
    // A drawing that holds another, or is left open, is for the parser to make sense of.
    if (name !== 'svg' || end.text === '</svg') found.push({ tag: tag.text, from, to: end.index });
    from = end.index;
  }
  return found;
}

export class Markup {
  readonly bytes: Buffer;
  readonly #embedded: Embedded[];
  #characters: string | undefined;

  constructor(html: Html) {
    this.bytes = typeof html === 'string' ? Buffer.from(storable(html)) : html;
    this.#embedded = findEmbedded(this.bytes);
  }

  get scripts(): Embedded[] {
    return this.#embedded.filter(({ tag }) => /^<script/i.test(tag));
  }

  /** Whether a script holds a word in ASCII. */
  mentions({ from, to }: Embedded, word: string): boolean {
    return this.bytes.subarray(from, to).includes(word);
  }

  /** Whether the visible page has some ASCII or a `phrase`. */
  has(sign: RegExp): boolean {
    return sign.test((this.#characters ??= this.#visible('latin1')));
  }

  /** The page with its scripts, styles and drawings left empty. They are most of it, and hold no words. */
  get visible(): string {
    return this.#visible('utf8');
  }

  #visible(encoding: BufferEncoding): string {
    let text = '';
    let start = 0;
    for (const { from, to } of this.#embedded) {
      text += this.bytes.toString(encoding, start, from);
      start = to;
    }
    return text + this.bytes.toString(encoding, start);
  }
}
