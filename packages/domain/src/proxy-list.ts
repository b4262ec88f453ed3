import { exitLabel, type ProxyAddress, type ProxyScheme } from './proxy.ts';

export type ListedProxy = ProxyAddress & { slots: number };

export interface ProxyList {
  proxies: ListedProxy[];
  /** A reason never quotes its line, which may hold a password. */
  rejected: { line: number; reason: string }[];
}

const MAX_SLOTS = 1000;
const MAX_LINE_LENGTH = 2000;

const SCHEMES = new Map<string, ProxyScheme>([
  ['http', 'http'],
  ['https', 'https'],
  ['socks5', 'socks5'],
  ['socks5h', 'socks5'],
]);

const ENDPOINT = String.raw`(?<host>\[[\da-f:.]+\]|[\p{L}\d_.-]+):(?<port>\d+)`;
const URL_FORM = new RegExp(`^(?<username>[^:]*)(?::(?<password>.*))?@${ENDPOINT}/?$`, 'iu');
/** In order of preference, for a line that fits several equally well. */
const FORMS = [
  new RegExp(`^${ENDPOINT}/?$`, 'iu'),
  URL_FORM,
  new RegExp(`^${ENDPOINT}[:@](?<username>[^:]*):(?<password>.*)$`, 'iu'),
  new RegExp(`^(?<username>[^:@]+):(?<password>[^@]*):(?=[^:]*[.]|\\[)${ENDPOINT}$`, 'iu'),
];

/** Reads a proxy a line. Of lines that repeat a scheme, host, port and user, the last wins. */
export function parseProxyList(text: string): ProxyList {
  const proxies = new Map<string, ListedProxy>();
  const rejected: ProxyList['rejected'] = [];
  const lines = text.split(/\r\n|\r|\n/).map(withoutComment);
  // A spreadsheet pads every row with its empty columns. On some lines only, the same sign ends a password.
  const filled = lines.filter(Boolean);
  const isPadded = filled.length > 1 && filled.every((line) => /[;,]$/.test(line));
  for (const [index, line] of lines.entries()) {
    if (/^[;,]*$/.test(line)) continue;
    const proxy = parseLine(line, isPadded);
    if (typeof proxy === 'string') rejected.push({ line: index + 1, reason: proxy });
    else proxies.set(exitLabel(proxy), proxy);
  }
  return { proxies: [...proxies.values()], rejected };
}

/** Only a `#` after a space opens a comment: one inside a word belongs to a password. */
function withoutComment(line: string): string {
  return line
    .replace(/\p{Cf}/gu, '')
    .replace(/^\s*\/\/.*|(?:^|\s)#.*/s, '')
    .trim();
}

/** A spreadsheet's row as an address: a quoted cell, or cells of host and port, then perhaps user and password. */
function joinCells(row: string): string {
  const unquote = (cell: string) => /^"((?:[^"]|"")*)"$/.exec(cell)?.[1]?.replaceAll('""', '"') ?? cell;
  const separator = /^"?[\w-]+\.[\w.-]+"?([\t;,| ])"?\d+\b/.exec(row)?.[1];
  const cells = separator && !row.includes('slots=') ? row.split(separator) : [];
  return ([2, 4].includes(cells.length) ? cells : [row]).map(unquote).join(':');
}

/** The proxy, or why the line is none. */
function parseLine(line: string, isPadded: boolean): ListedProxy | string {
  if (line.length > MAX_LINE_LENGTH)
    return `The line is longer than ${MAX_LINE_LENGTH} characters. Put one proxy on a line.`;
  const [address = '', option = 'slots=1', ...rest] = joinCells(isPadded ? line.replace(/[;,]+$/, '') : line).split(
    /\s+/,
  );
  if (rest.length > 0 || !/^slots=/i.test(option)) {
    return 'Only slots=N may follow the address. Put one proxy on a line, and write a space in a password as %20 in a URL.';
  }
  const slots = Number(/^slots=(\d+)$/i.exec(option)?.[1]);
  if (!(slots >= 1 && slots <= MAX_SLOTS)) return `slots must be a whole number from 1 to ${MAX_SLOTS}.`;

  const [prefix = '', schemeName = 'http'] = /^([a-z\d]+):\/\//i.exec(address) ?? [];
  const scheme = SCHEMES.get(schemeName.toLowerCase());
  if (!scheme) return 'The scheme is not supported. Use http, https or socks5.';

  // The second would otherwise pass for a part of the first one's password.
  const addresses = address.split(/[,;|]/).filter((piece) => /\.\w+:\d/.test(piece));
  if (addresses.length > 1) return 'The line holds several addresses. Put one proxy on a line.';
  const [reading] = readingsOf(address.slice(prefix.length), prefix !== '');
  if (!reading) return 'Expected host:port, host:port:user:pass, user:pass@host:port or a URL with a port.';
  const { port, username, password } = reading;
  const host = canonicalHost(reading.host);
  if (!host) return 'The host is neither a name nor an IP address.';
  if (port < 1 || port > 65_535) return 'The port must be from 1 to 65535.';
  if (password && !username) return 'There is a password but no user name.';
  // User names are shown, and this one would show its password.
  if (!password && /[;,|]/.test(username)) return 'Put a colon between the user name and the password.';
  if (/\p{Cc}/u.test(username + password)) return 'The user name or password holds a control character.';
  return { scheme, host, port, username, password, slots };
}

/** A password may hold `:` and `@`, so one address can fit several forms. The likeliest host comes first. */
function readingsOf(address: string, hasScheme: boolean): Omit<ProxyAddress, 'scheme'>[] {
  return FORMS.flatMap((form) => {
    const groups = form.exec(address)?.groups;
    if (!groups) return [];
    const { host = '', port, username = '', password = '' } = groups;
    const decode = hasScheme && form === URL_FORM ? decodeEscapes : String;
    return { host, port: Number(port), username: decode(username), password: decode(password) };
  }).sort((a, b) => hostLikeness(b.host) - hostLikeness(a.host));
}

function hostLikeness(host: string): number {
  if (/^\[|^\d+(?:\.\d+){3}$/.test(host)) return 2;
  return host.includes('.') || host === 'localhost' ? 1 : 0;
}

/** A text that is not validly escaped was pasted as it is. */
function decodeEscapes(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

function canonicalHost(host: string): string | null {
  // URL would read `010` as octal, and complete `10.1` to an address.
  if (/^[\d.]+$/.test(host)) {
    const octets = host.split('.');
    const valid = octets.length === 4 && octets.every((octet) => octet !== '' && Number(octet) <= 255);
    return valid ? octets.map(Number).join('.') : null;
  }
  if (/^[.-]|\.\./.test(host) || !URL.canParse(`http://${host}`)) return null;
  return new URL(`http://${host}`).hostname.replace(/[[\]]/g, '');
}
