import { type Message, message, type Text } from '@zamer/messages';

import { proxyRows, type Remark } from './proxy-rows.ts';
import { exitLabel, type ProxyAddress, type ProxyScheme } from './proxy.ts';

export type ListedProxy = ProxyAddress & { slots: number };

export interface ProxyList {
  proxies: ListedProxy[];
  /** A reason never quotes its line, which may hold a password. */
  rejected: { line: number; reason: Text }[];
  /** What lines that were read have besides, said once, at the first of them. */
  warnings: { line: number; reason: Text }[];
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
  const remarked = new Map<Remark, number>();
  for (const { line, text: row, remarks } of proxyRows(text, MAX_LINE_LENGTH)) {
    const proxy = parseLine(row);
    if ('code' in proxy) {
      rejected.push({ line, reason: proxy });
      continue;
    }
    proxies.set(exitLabel(proxy), proxy);
    for (const remark of remarks) if (!remarked.has(remark)) remarked.set(remark, line);
  }
  const warnings = [...remarked].map(([remark, line]) => ({ line, reason: message(`proxyList.${remark}`) }));
  return { proxies: [...proxies.values()], rejected, warnings };
}

/** The proxy, or why the line is none. */
function parseLine(line: string): ListedProxy | Message {
  if (line.length > MAX_LINE_LENGTH) return message('proxyList.tooLong', { most: MAX_LINE_LENGTH });
  const [address = '', option = 'slots=1', ...rest] = line.split(/\s+/);
  if (rest.length > 0 || !/^slots=/i.test(option)) return message('proxyList.trailing');
  const slots = Number(/^slots=(\d+)$/i.exec(option)?.[1]);
  if (!(slots >= 1 && slots <= MAX_SLOTS)) return message('proxyList.slots', { most: MAX_SLOTS });

  const [prefix = '', schemeName = 'http'] = /^([a-z\d]+):\/\//i.exec(address) ?? [];
  const scheme = SCHEMES.get(schemeName.toLowerCase());
  if (!scheme) return message('proxyList.scheme');

  // The second would otherwise pass for a part of the first one's password.
  const addresses = address.split(/[,;|]/).filter((piece) => /\.\w+:\d/.test(piece));
  if (addresses.length > 1) return message('proxyList.several');
  const [reading] = readingsOf(address.slice(prefix.length), prefix !== '');
  if (!reading) return message('proxyList.form');
  const { port, username, password } = reading;
  const host = canonicalHost(reading.host);
  if (!host) return message('proxyList.host');
  if (port < 1 || port > 65_535) return message('proxyList.port');
  if (password && !username) return message('proxyList.noUser');
  // User names are shown, and this one would show its password.
  if (!password && /[;,|]/.test(username)) return message('proxyList.colon');
  if (/\p{Cc}/u.test(username + password)) return message('proxyList.control');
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
