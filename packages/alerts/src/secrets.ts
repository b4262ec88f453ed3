import { unescape } from 'node:querystring';

import { mailServerOf, parseProxyList, type Settings } from '@zamer/domain';
import type { Text } from '@zamer/messages';

import { oneLine } from './notice.ts';

/** A shorter piece of an address would blank ordinary words. */
const SHORTEST_SECRET = 4;

function secretsOf(settings: Settings): string[] {
  const { TELEGRAM_BOT_TOKEN: token = '', TELEGRAM_API_URL, TELEGRAM_PROXY = '', WEBHOOK_URL } = settings;
  const passwords = parseProxyList(TELEGRAM_PROXY).proxies.map(({ password }) => password);
  const urls = [TELEGRAM_API_URL, WEBHOOK_URL, mailServerOf(settings)].flatMap((url) => (url ? new URL(url) : []));
  return [
    ...passwords,
    token,
    token.split(':').at(-1) ?? '',
    ...urls.flatMap((url) => [url.password, url.pathname, url.search]),
  ]
    .flatMap((secret) => [secret, unescape(secret)])
    .filter((secret) => secret.length >= SHORTEST_SECRET);
}

/** A server or a library may quote the address that it was asked at, and a bot's token is part of that. */
export function withoutSecrets(text: Text, settings: Settings): Text {
  if (typeof text === 'string') {
    return oneLine(
      secretsOf(settings).reduce((rest, secret) => rest.replaceAll(secret, '***'), text),
      300,
    );
  }
  const params = Object.entries(text.params ?? {}).map(([name, value]): [string, Text | number] => [
    name,
    typeof value === 'number' ? value : withoutSecrets(value, settings),
  ]);
  return { code: text.code, params: Object.fromEntries(params) };
}
