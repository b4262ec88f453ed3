/** Cuts JSON down to the members that will be read, before any of it is decoded. Its quotes may be written as `&quot;`. */

const codeOf = (character: string) => character.charCodeAt(0);
const QUOTE = codeOf('"');
const BACKSLASH = codeOf('\\');
const AMPERSAND = codeOf('&');
const Q = codeOf('q');
const COMMA = codeOf(',');
const OPEN_OBJECT = codeOf('{');
const CLOSE_OBJECT = codeOf('}');
const OPEN_ARRAY = codeOf('[');
const CLOSE_ARRAY = codeOf(']');
const COLON = codeOf(':');
const SEMICOLON = codeOf(';');
const SPACE = codeOf(' ');
const ENTITY_LENGTH = '&quot;'.length;

/** The first of `,`, `:`, `}` and `]` from `start` that is in no string and no bracket, or the end of the text. */
function nextDelimiter(bytes: Buffer, start: number, escaped: boolean): number {
  const { length } = bytes;
  const quote = escaped ? AMPERSAND : QUOTE;
  const rest = escaped ? ENTITY_LENGTH - 1 : 0;
  let depth = 0;
  for (let at = start; at < length; at++) {
    const code = bytes[at]!;
    if (code === quote) {
      // Quotes written in some other way would put all that follows out of step.
      if (escaped && bytes[at + 1] !== Q) return length;
      for (at += rest + 1; at < length; at++) {
        const inner = bytes[at]!;
        if (inner === BACKSLASH) at++;
        else if (inner === quote && (!escaped || bytes[at + 1] === Q)) break;
      }
      at += rest;
    } else if (code === OPEN_OBJECT || code === OPEN_ARRAY) depth++;
    else if (code === CLOSE_OBJECT || code === CLOSE_ARRAY) {
      if (depth-- === 0) return at;
    } else if (depth === 0 && (code === COMMA || code === COLON)) return at;
  }
  return length;
}

/** A state holds some 100,000 of these, and `replaceAll` spends most of its time collecting the pieces between them. */
export function unescapeQuotes(bytes: Buffer): string {
  const plain = Buffer.allocUnsafe(bytes.length);
  let length = 0;
  for (let at = 0; at < bytes.length; at++) {
    const isQuote = bytes[at] === AMPERSAND && bytes[at + 1] === Q && bytes[at + ENTITY_LENGTH - 1] === SEMICOLON;
    plain[length++] = isQuote ? QUOTE : bytes[at]!;
    if (isQuote) at += ENTITY_LENGTH - 1;
  }
  return plain.toString('utf8', 0, length);
}

/**
 * An object with only the members that have one of `names`, inside at most `wrappers` other objects. Null if the text
 * is not such JSON as this can follow.
 */
export function pruneJson(bytes: Buffer, escaped: boolean, names: readonly string[], wrappers: number): string | null {
  const quote = escaped ? '&quot;' : '"';
  const wanted = new Set(names.map((name) => quote + name + quote));
  const text = (from: number, to: number) =>
    escaped ? unescapeQuotes(bytes.subarray(from, to)) : bytes.toString('utf8', from, to);
  let at = 0;

  function peek(): number | undefined {
    while (bytes[at]! <= SPACE) at++;
    return bytes[at];
  }

  /** The kept members of the object that starts here. */
  function members(depth: number): string | null {
    let kept = '';
    const keep = (member: string) => (kept += kept === '' ? member : `,${member}`);
    if (peek() !== OPEN_OBJECT) return null;
    do {
      at++;
      if (peek() === CLOSE_OBJECT) break;
      const start = at;
      const colon = nextDelimiter(bytes, start, escaped);
      if (bytes[colon] !== COLON) return null;
      const isWanted = wanted.has(bytes.toString('latin1', start, colon).trimEnd());
      at = colon + 1;
      if (!isWanted && depth < wrappers && peek() === OPEN_OBJECT) {
        const inner = members(depth + 1);
        if (inner === null) return null;
        if (inner !== '') keep(`${text(start, colon)}:{${inner}}`);
      } else {
        at = nextDelimiter(bytes, at, escaped);
        if (isWanted) keep(text(start, at));
      }
    } while (peek() === COMMA);
    return bytes[at++] === CLOSE_OBJECT ? kept : null;
  }

  const kept = members(0);
  return kept !== null && peek() === undefined ? `{${kept}}` : null;
}
