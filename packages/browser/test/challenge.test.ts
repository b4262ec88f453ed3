import { OperatorError, parseSettings } from '@zamer/domain';
import { afterEach, describe, expect, test, vi } from 'vitest';

import { openChallenge } from '../src/index.ts';
import { startOperator } from './support/operator.ts';
import {
  addressOf,
  answer,
  fault,
  forThisTest,
  never,
  newExit,
  read,
  SEARCH,
  startFetcher,
  startSite,
} from './support/rig.ts';

afterEach(() => vi.unstubAllEnvs());

describe.runIf(process.platform === 'linux')('a challenge', () => {
  async function challenged() {
    const [site, operator] = await Promise.all([forThisTest(startSite({ https: true })), startOperator()]);
    vi.stubEnv('DISPLAY', operator.env.DISPLAY);
    site.addFault({ kind: 'challenge' });
    const settings = parseSettings({ ...site.env, ...operator.env });
    const open = (exit, signal = never) => openChallenge(settings, { url: site.url + SEARCH, exit, read, signal });
    return { site, operator, open };
  }

  test("is answered by a person through the exit's proxy, and the cookies then let a worker in", async () => {
    const { site, operator, open } = await challenged();
    const browser = await forThisTest(startFetcher(site.env));
    const proxy = await site.startProxy({ username: 'dealer', password: 'secret' });
    const exit = newExit({ proxy: addressOf(proxy) });
    const refused = await browser.get(SEARCH, { exit });
    expect(refused).toMatchObject(answer('challenge'));

    const [result] = await Promise.all([open({ ...exit, cookies: refused.cookies }), operator.press()]);
    expect(result.kind).toBe('cleared');
    expect(site.requests[1].cookies).toEqual({ visitor: refused.cookies[0].value });
    expect(await browser.get(SEARCH, { exit: { ...exit, cookies: result.cookies } })).toMatchObject(answer('catalog'));
    expect(new Set(site.requests.map((request) => request.proxy))).toEqual(new Set([proxy.name]));
  });

  test('is abandoned when the person closes the window', async () => {
    const { operator, open } = await challenged();
    const [result] = await Promise.all([open(newExit()), operator.closeWindow()]);
    expect(result).toEqual({ kind: 'abandoned' });
  });

  test("reports a proxy's fault instead of showing an error page", async () => {
    const { site, open } = await challenged();
    const proxy = { ...addressOf(await site.startProxy({ username: 'dealer', password: 'secret' })), password: 'old' };
    expect(await open(newExit({ proxy }))).toMatchObject(fault('proxy_auth'));
  });

  test('cannot be opened without a display, and the error says where to open it', async () => {
    vi.stubEnv('DISPLAY', '').stubEnv('WAYLAND_DISPLAY', '');
    const url = 'http://127.0.0.1:1';
    const opening = openChallenge(parseSettings({ AVITO_BASE_URL: url }), {
      url,
      exit: newExit(),
      read,
      signal: never,
    });
    await expect(opening).rejects.toThrow(OperatorError);
    await expect(opening).rejects.toThrow(/on a desktop/);
  });
});
