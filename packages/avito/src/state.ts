/** The JSON that the site embeds for its own scripts, sliced out of a page without building a DOM. */
import type { Embedded, Markup } from './markup.ts';
import { pruneJson, unescapeQuotes } from './prune-json.ts';

const ASSIGNMENT = /window\.(\w+)\s*=\s*(?:JSON\.parse\(\s*)?(["'])/g;
const STATE_VARIABLES = new Set(['__staticRouterHydrationData', '__preloadedState__', '__initialData__']);
const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', apos: "'", nbsp: '\u00a0' };
const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t', b: '\b', f: '\f', '\n': '' };
/** The deepest known wrapper is `loaderData.data`; one more level allows for the next move. */
const MAX_WRAPPERS = 3;
const OPENING_BYTES = 1000;

const isFragment = ({ tag }: Embedded) => tag.includes('data-mfe-state');
const isProgram = ({ tag }: Embedded) => !/\stype=["']?(?:mime\/|[\w/+]*json)/i.test(tag);

export class EmbeddedState {
  readonly #markup: Markup;

  constructor(markup: Markup) {
    this.#markup = markup;
  }

  /**
   * The first object that has `key` with an acceptable value. The site keeps renaming the wrappers around its data, but
   * not the data, so they are searched through. Of its other members, only the `siblings` are sure to be there.
   */
  holderOf(key: string, accepts: (value: unknown) => boolean, siblings: readonly string[] = []): unknown {
    for (const state of this.#statesWith(key, siblings)) {
      let level = [state].filter(isObject);
      for (let depth = 0; depth <= MAX_WRAPPERS; depth++) {
        const holder = level.find((candidate) => key in candidate && accepts(candidate[key]));
        if (holder) return holder;
        level = level.flatMap((wrapper) => Object.values(wrapper).filter(isObject));
      }
    }
    return undefined;
  }

  /** Only a script that mentions the key is decoded. */
  *#statesWith(key: string, siblings: readonly string[]): Generator {
    const markup = this.#markup;
    const { bytes, scripts } = markup;
    for (const script of scripts.filter(isFragment)) {
      if (!markup.mentions(script, key)) continue;
      yield parseJson(() => decodeFragment(bytes.subarray(script.from, script.to), [key, ...siblings]));
    }
    for (const script of scripts.filter(isProgram)) {
      if (!markup.mentions(script, key)) continue;
      for (const literal of stateLiterals(bytes.toString('utf8', script.from, script.to))) {
        if (literal.includes(key)) yield parseJson(() => decodeLiteral(literal));
      }
    }
  }
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The value at a path, or undefined if any step is missing. */
export function at(root: unknown, ...path: string[]): unknown {
  return path.reduce((value, key) => (isObject(value) ? value[key] : undefined), root);
}

export function listAt(root: unknown, ...path: string[]): unknown[] {
  const value = at(root, ...path);
  return Array.isArray(value) ? value : [];
}

/** String literals assigned to the state variables. Each literal is stepped over, since sellers' text is inside. */
function* stateLiterals(program: string): Generator<string> {
  const assignments = new RegExp(ASSIGNMENT);
  for (let match = assignments.exec(program); match; match = assignments.exec(program)) {
    const [, variable = '', quote = ''] = match;
    const end = closingQuote(program, quote, assignments.lastIndex);
    if (end === -1) return;
    if (STATE_VARIABLES.has(variable)) yield program.slice(assignments.lastIndex, end);
    assignments.lastIndex = end + 1;
  }
}

function closingQuote(program: string, quote: string, from: number): number {
  for (let index = program.indexOf(quote, from); index !== -1; index = program.indexOf(quote, index + 1)) {
    let backslashes = 0;
    while (program[index - backslashes - 1] === '\\') backslashes++;
    if (backslashes % 2 === 0) return index;
  }
  return -1;
}

function parseJson(decode: () => string): unknown {
  try {
    return JSON.parse(decode());
  } catch {
    return undefined;
  }
}

/** Plain JSON, or HTML-escaped JSON, cut down to the members with these names where it can be. */
function decodeFragment(bytes: Buffer, names: readonly string[]): string {
  const escaped = /^\s*\{\s*&/.test(bytes.toString('latin1', 0, OPENING_BYTES));
  const pruned = pruneJson(bytes, escaped, names, MAX_WRAPPERS);
  if (!escaped) return pruned ?? bytes.toString();
  return (pruned ?? unescapeQuotes(bytes)).replace(
    /&(?:#(x[\da-f]+|\d+)|(amp|lt|gt|apos|nbsp));/gi,
    (entity, code?: string, name?: string) =>
      code ? String.fromCodePoint(Number(`0${code}`)) : (ENTITIES[name ?? ''] ?? entity),
  );
}

/** The inside of a JavaScript string that holds JSON, percent-encoded or not. */
function decodeLiteral(literal: string): string {
  const text = literal.includes('\\') ? unescapeLiteral(literal) : literal;
  return text.startsWith('%') ? decodeURIComponent(text) : text;
}

function unescapeLiteral(literal: string): string {
  try {
    return JSON.parse(`"${literal}"`) as string;
  } catch {
    // JavaScript allows more than JSON does: single quotes, \' and \x3C.
    return literal.replace(/\\(u[\da-fA-F]{4}|x[\da-fA-F]{2}|[^])/g, (_, escape: string) =>
      escape.length > 1 ? String.fromCharCode(Number.parseInt(escape.slice(1), 16)) : (ESCAPES[escape] ?? escape),
    );
  }
}
