/** The way to Telegram: directly, through a proxy, or through a relay. */
import { unescape } from 'node:querystring';

import { exitLabel, parseProxyList, type Settings } from '@zamer/domain';
import { Api } from 'grammy';
import { Agent, type Dispatcher, fetch, ProxyAgent, type RequestInit, type Response } from 'undici';

const basic = (credentials: string) => `Basic ${Buffer.from(credentials).toString('base64')}`;

function dispatcherFor({ TELEGRAM_PROXY = '' }: Settings): Dispatcher {
  const [proxy] = parseProxyList(TELEGRAM_PROXY).proxies;
  if (!proxy) return new Agent();
  const { username, password } = proxy;
  const login =
    proxy.scheme === 'socks5' ? { username, password } : username && { token: basic(`${username}:${password}`) };
  return new ProxyAgent({ uri: exitLabel({ ...proxy, username: '' }), ...login });
}

/** `lastResponse` is for an answer that is not JSON, such as a relay's page for status 413, of which grammY says nothing. */
export async function withBot<Result>(
  settings: Settings,
  signal: AbortSignal,
  use: (api: Api, lastResponse: () => Response | undefined) => Promise<Result>,
): Promise<Result> {
  const root = new URL(settings.TELEGRAM_API_URL);
  // fetch takes no address with a password in it.
  const login = (root.username || root.password) && {
    authorization: basic(unescape(`${root.username}:${root.password}`)),
  };
  root.username = root.password = '';
  const dispatcher = dispatcherFor(settings);
  let response: Response | undefined;
  const api = new Api(settings.TELEGRAM_BOT_TOKEN ?? '', {
    apiRoot: root.href.replace(/\/$/, ''),
    fetch: async (url: string, request: RequestInit) => {
      const headers = { ...(request.headers as Record<string, string>), ...login };
      return (response = await fetch(url, { ...request, headers, dispatcher, signal, redirect: 'manual' }));
    },
  });
  try {
    return await use(api, () => response);
  } finally {
    await dispatcher.destroy();
  }
}
