import { type Cookie, InputError, type Settings } from '@zamer/domain';
import { message } from '@zamer/messages';
import {
  blockExits,
  clearChallenge,
  type Database,
  type ListedProxy,
  mergeProxies,
  openDirect,
  type ProxyReport,
  removeProxies,
  unblockExits,
} from '@zamer/store';

import type { Context } from './context.ts';

const CHANGES = { blocked: blockExits, unblocked: unblockExits, removed: removeProxies };

export type ExitChange = keyof typeof CHANGES;

/** Whether proxies are configured, even if none has been loaded yet. */
export const isPooled = (settings: Settings) => Boolean(settings.PROXY_FILE ?? settings.PROXY_FEEDS);

export async function addProxies(db: Database, proxies: ListedProxy[]): Promise<{ added: number; known: number }> {
  const { added } = await mergeProxies(db, [{ source: 'manual', proxies }], false);
  return { added, known: proxies.length - added };
}

/** Returns those that it applied to. The direct connection's rest can be ended, but it is no proxy to block or remove. */
export async function changeExits(db: Database, change: ExitChange, exits: ProxyReport[]): Promise<ProxyReport[]> {
  const changed = exits.filter(
    ({ source, state }) => source !== 'direct' || (change === 'unblocked' && state !== 'disabled'),
  );
  await CHANGES[change](
    db,
    changed.map(({ id }) => id),
  );
  return changed;
}

/** The consent lasts until a proxy is next added. */
export async function agreeToDirect({ db, settings }: Pick<Context, 'db' | 'settings'>): Promise<void> {
  if (isPooled(settings) || !(await openDirect(db))) throw new InputError(message('exits.proxies_remain'));
}

/** A person has answered the exit's captcha, and these cookies prove it. */
export const acceptCaptchaAnswer = (db: Database, exitId: string, cookies: Cookie[]): Promise<void> =>
  clearChallenge(db, exitId, cookies);
