// A proxy list as a spreadsheet or a seller saves it, reduced to one address a line.

export type Remark = 'link' | 'columns' | 'padding';

export interface ProxyRow {
  line: number;
  /** An address, and perhaps `slots=N`. */
  text: string;
  /** What the line has that is not used. */
  remarks: Remark[];
}

type Field = 'host' | 'port' | 'user' | 'password' | 'scheme';

const HEADERS: [Field, RegExp][] = [
  [
    'host',
    /^(?:ip|host|server|address|prox(?:y|ies)|адрес|хост|сервер|прокси)(?:[ _:-]?(?:address|адрес|port|порт))?$/i,
  ],
  ['port', /^(?:https? )?(?:port|порт)(?: https?(?:\(s\))?)?$/i],
  ['user', /^(?:user ?(?:name)?|login|логин|пользователь)$/i],
  ['password', /^(?:pass(?:word)?|пароль)$/i],
  ['scheme', /^(?:type|protocol|scheme|тип|протокол)$/i],
];

const TITLE_ROWS = 5;
const SCHEME = /^(?:https?|socks[45]h?)$/i;
const BARE_HOST = /^(?:[a-z\d]+:\/\/)?(?:[\w-]+\.[\w.-]+|localhost)$/i;
/** Sellers of mobile proxies add the address that changes the IP. Without brackets it has no port, unlike a second proxy. */
const LINK = /[\s:;,|]?\s*\[https?:\/\/[^\]]*\]|(?:\s+|[;,|:])https?:\/\/[^\s/:@]+\/[^\s;,]*/i;
/** `host:port:user:wifi;ru;;;`. A spreadsheet would have quoted a cell with its separator inside. */
const SEPARATOR_IN_PASSWORD = /^[^";,]*:[^";,]*:[^";,]*[;,]+[^;,]/;

/** Only a `#` after a space opens a comment: one inside a word belongs to a password. */
function withoutComment(line: string): string {
  return line
    .replace(/\p{Cf}/gu, '')
    .replace(/^\s*\/\/.*|(?:^|\s)#.*/s, '')
    .trim();
}

function cellsOf(line: string, separator: string): string[] {
  const cell = new RegExp(` *(?:"((?:[^"]|"")*)" *|([^${separator}]*))(?:[${separator}]|$)`, 'gy');
  const cells = [...line.matchAll(cell)].map(([, quoted, plain = '']) => quoted?.replaceAll('""', '"') ?? plain.trim());
  while (cells.at(-1) === '') cells.pop();
  return cells;
}

function headerOf(line: string): { separator: string; fields: (Field | undefined)[] } | undefined {
  const separator = /[\t;,|]/.exec(line)?.[0] ?? '\t';
  const fields = cellsOf(line, separator).map((cell) => HEADERS.find(([, header]) => header.test(cell))?.[0]);
  return fields.includes('host') && !/\d[.:]\d/.test(line) ? { separator, fields } : undefined;
}

/** A sign after a whole address parts columns only where it cannot be a part of the password. */
function separatorOf(line: string): string | undefined {
  return (
    /^"?(?:\w+:\/\/)?(?:[\w-]+\.[\w.-]+|localhost)"? *([\t;,|]) *"?\d+\b/.exec(line)?.[1] ??
    /^"(?:[^"]|"")*" *([\t;,|])/.exec(line)?.[1] ??
    /\t/.exec(line)?.[0] ??
    /^(?:\w+:\/\/)?(?:[^\s@]+@)?[\w-]+\.[\w.-]+:\d+ *([;,|])(?!.*@)/.exec(line)?.[1] ??
    /^\S+?(?: +([;,|])|([;,|])(?: +(?!slots=)|(?=[а-яё])))/i.exec(line)?.slice(1).find(Boolean)
  );
}

/** Without a header: a host, a port, a user and a password, or a whole address. */
function fieldsOf(cells: string[]): (Field | undefined)[] {
  const [first = '', second = '', third = ''] = cells;
  const isLogin = (cell: string) => cell !== '' && !SCHEME.test(cell) && !/^slots=|[а-яё]/i.test(cell);
  if (BARE_HOST.test(first))
    return isLogin(third) && cells[3] ? ['host', 'port', 'user', 'password'] : ['host', 'port'];
  return /^[^@]*[^:]:\d+$/.test(first) && first.split(':').length === 2 && isLogin(second) && isLogin(third)
    ? ['host', 'user', 'password']
    : ['host'];
}

function joinCells(cells: string[], fields: (Field | undefined)[]): { text: string; hasMore: boolean } {
  const cell = (field: Field) => cells[fields.indexOf(field)] ?? '';
  const others = cells.filter((each, at) => each && !fields[at]);
  const scheme = cell('scheme') || others.find((each) => SCHEME.test(each));
  const prefix = scheme && SCHEME.test(scheme) && !cell('host').includes('://') ? `${scheme}://` : '';
  const login = cell('user') || cell('password') ? [cell('user'), cell('password')] : [];
  const address =
    prefix + [cell('host'), ...(cell('port') ? [cell('port').replace(/[.,]0+$/, '')] : []), ...login].join(':');
  // A second address is kept, so that the line is refused rather than half read.
  const kept = others.filter((each) => /^slots=|\.\w+:\d/i.test(each));
  const glued = kept.map((each) => (/^slots=/i.test(each) ? ` ${each}` : `;${each}`)).join('');
  return { text: address + glued, hasMore: others.some((each) => !kept.includes(each) && !SCHEME.test(each)) };
}

export function proxyRows(source: string, maxLength: number): ProxyRow[] {
  const all = source.split(/\r\n|\r|\n/).map((line, at) => ({ line: at + 1, text: withoutComment(line) }));
  const hasEmptyRow = all.some(({ text }) => /^[;,]+$/.test(text));
  const lines = all.filter(({ text }) => !/^[;,]*$|^"?sep=."?$|^```/i.test(text));
  // A title may stand above the header.
  const headers = lines.slice(0, TITLE_ROWS).map(({ text }) => headerOf(text.slice(0, maxLength)));
  const headerAt = headers.findIndex(Boolean);
  const header = lines.slice(0, Math.max(headerAt, 0)).some(({ text }) => /\.\w+[:;,\t] ?\d/.test(text))
    ? undefined
    : headers[headerAt];
  // A spreadsheet pads every row with its empty columns. On some lines only, the same sign ends a password.
  const isPadded =
    (lines.length > 1 || hasEmptyRow) &&
    lines.every(({ text }) => /[;,]$/.test(text) && !SEPARATOR_IN_PASSWORD.test(text.slice(0, maxLength)));

  return lines.slice(header ? headerAt + 1 : 0).map(({ line, text: written }) => {
    const remarks: Remark[] = [];
    if (written.length > maxLength) return { line, text: written, remarks };
    let text = written.replace(LINK, '');
    if (text !== written) remarks.push('link');

    const separator =
      header?.separator ?? separatorOf(text) ?? (/^\S+ +\d+(?: +\S+ +\S+)?$/.test(text) ? ' ' : undefined);
    if (separator) {
      const cells = cellsOf(text, separator);
      const joined = joinCells(cells, header?.fields ?? fieldsOf(cells));
      if (joined.hasMore) remarks.push('columns');
      text = joined.text;
    } else if (isPadded) {
      text = text.replace(/[;,]+$/, '');
      if (!hasEmptyRow) remarks.push('padding');
    } else {
      text = /^"((?:[^"]|"")*)"$/.exec(text)?.[1]?.replaceAll('""', '"') ?? text;
    }
    return { line, text, remarks };
  });
}
