/** The JSON that the site embeds for its own scripts, sliced out of a page without building a DOM. */

interface Script {
  attributes: string;
  body: string;
}

/**
 * A comment or an opening tag. Every tag is matched whole because a serialised DOM may leave a seller's "<script>"
 * unescaped inside an attribute. Nothing here can fail once begun, so broken markup costs linear time.
 */
const TAG = /<!--[^]*?(?:-->|$)|<[a-z](?:[^>=]+|=\s*"[^"]*"?|=\s*'[^']*'?|=)*>?/gi;
const SCRIPT_END = /<\/script/gi;
const ASSIGNMENT = /window\.(\w+)\s*=\s*(?:JSON\.parse\(\s*)?(["'])/g;
const STATE_VARIABLES = new Set(['__staticRouterHydrationData', '__preloadedState__', '__initialData__']);
const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', apos: "'", nbsp: '\u00a0' };
const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t', b: '\b', f: '\f', '\n': '' };
/** The deepest known wrapper is `loaderData.data`; one more level allows for the next move. */
const MAX_WRAPPERS = 3;

export class EmbeddedState {
  readonly #encoded: { text: string; decode: (text: string) => string }[];

  constructor(html: string) {
    const scripts = [...scriptsIn(html)];
    const fragments = scripts.filter(({ attributes }) => attributes.includes('data-mfe-state'));
    const programs = scripts.filter(({ attributes }) => !/\stype=["']?(?:mime\/|[\w/+]*json)/i.test(attributes));
    this.#encoded = [
      ...fragments.map(({ body }) => ({ text: body, decode: decodeFragment })),
      ...programs.flatMap(({ body }) => [...stateLiterals(body)]).map((text) => ({ text, decode: decodeLiteral })),
    ];
  }

  /**
   * The first object that has `key` with an acceptable value. The site keeps renaming the wrappers around its data, but
   * not the data, so they are searched through. Only a script that mentions the key is decoded.
   */
  holderOf(key: string, accepts: (value: unknown) => boolean): unknown {
    for (const { text, decode } of this.#encoded) {
      if (!text.includes(key)) continue;
      let level = [parseJson(text, decode)].filter(isObject);
      for (let depth = 0; depth <= MAX_WRAPPERS; depth++) {
        const holder = level.find((candidate) => key in candidate && accepts(candidate[key]));
        if (holder) return holder;
        level = level.flatMap((wrapper) => Object.values(wrapper).filter(isObject));
      }
    }
    return undefined;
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

function* scriptsIn(html: string): Generator<Script> {
  const tags = new RegExp(TAG);
  const ends = new RegExp(SCRIPT_END);
  for (let tag = tags.exec(html); tag; tag = tags.exec(html)) {
    if (!/^<script[\s>]/i.test(tag[0])) continue;
    ends.lastIndex = tags.lastIndex;
    const end = ends.exec(html);
    if (!end) return;
    yield { attributes: tag[0], body: html.slice(tags.lastIndex, end.index) };
    tags.lastIndex = end.index;
  }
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

function parseJson(text: string, decode: (text: string) => string): unknown {
  try {
    return JSON.parse(decode(text));
  } catch {
    return undefined;
  }
}

const [AMPERSAND, Q, U, O, T, SEMICOLON, QUOTE] = Array.from('&quot;"', (character) => character.charCodeAt(0));

/** A state holds some 100,000 of these, and `replaceAll` spends most of its time collecting the pieces between them. */
function unescapeQuotes(text: string): string {
  const codes = new Uint16Array(text.length);
  const bytes = Buffer.from(codes.buffer);
  bytes.write(text, 'utf16le');
  let length = 0;
  for (let at = 0; at < codes.length; at++) {
    const code = codes[at]!;
    const isQuote =
      code === AMPERSAND &&
      codes[at + 1] === Q &&
      codes[at + 2] === U &&
      codes[at + 3] === O &&
      codes[at + 4] === T &&
      codes[at + 5] === SEMICOLON;
    codes[length++] = isQuote ? QUOTE! : code;
    if (isQuote) at += 5;
  }
  return bytes.toString('utf16le', 0, 2 * length);
}

/** Plain JSON, or HTML-escaped JSON. */
function decodeFragment(body: string): string {
  if (!/^\s*\{\s*&/.test(body)) return body;
  return unescapeQuotes(body).replace(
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
