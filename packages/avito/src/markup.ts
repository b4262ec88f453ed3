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
const EMBEDS = /^<(script|style|svg)[\s>]/i;
const ENDS = { script: /<\/script/gi, style: /<\/style/gi, svg: /<\/?(?:svg|script)/gi };
/** A space of any kind between two words, as bytes or as an entity. */
const GAP = String.raw`(?:\s|\xc2\xa0|\xe2\x80[\x80-\x8a\xaf]|&nbsp;|&#160;)+`;

/** A pattern for `Markup.has`, from words that may be in any alphabet. */
export const phrase = (source: string): RegExp =>
  new RegExp(Buffer.from(source).toString('latin1').replaceAll(' ', GAP));

export class Markup {
  readonly bytes: Buffer;
  /** One character for each byte, which is enough to find tags and keeps the offsets. */
  readonly #characters: string;
  #embedded: Embedded[] | undefined;

  constructor(html: Html) {
    this.bytes = typeof html === 'string' ? Buffer.from(storable(html)) : html;
    this.#characters = this.bytes.toString('latin1');
  }

  /** Looks anywhere in the page, or in one script. A pattern finds a word several times faster than `includes`. */
  has(sign: RegExp, within?: Embedded): boolean {
    return sign.test(within ? this.#characters.slice(within.from, within.to) : this.#characters);
  }

  get scripts(): Embedded[] {
    return this.#findEmbedded().filter(({ tag }) => /^<script/i.test(tag));
  }

  /** The page with its scripts, styles and drawings left empty. They are most of it, and hold no words. */
  get visible(): string {
    let text = '';
    let start = 0;
    for (const { from, to } of this.#findEmbedded()) {
      text += this.bytes.toString('utf8', start, from);
      start = to;
    }
    return text + this.bytes.toString('utf8', start);
  }

  #findEmbedded(): Embedded[] {
    if (this.#embedded) return this.#embedded;
    const page = this.#characters;
    const found: Embedded[] = [];
    const tags = new RegExp(TAG);
    for (let tag = tags.exec(page); tag; tag = tags.exec(page)) {
      const name = EMBEDS.exec(tag[0])?.[1]?.toLowerCase() as keyof typeof ENDS | undefined;
      if (name === undefined || (name !== 'script' && tag[0].endsWith('/>'))) continue;
      ENDS[name].lastIndex = tags.lastIndex;
      const end = ENDS[name].exec(page);
      // A drawing that holds another, or is left open, is for the parser to make sense of.
      if (name === 'svg' && end?.[0] !== '</svg') continue;
      if (!end) break;
      found.push({ tag: tag[0], from: tags.lastIndex, to: end.index });
      tags.lastIndex = end.index;
    }
    return (this.#embedded = found);
  }
}
