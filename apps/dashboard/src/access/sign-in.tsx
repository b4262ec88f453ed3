import { createHmac } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';

import { parse as parseCookies } from 'cookie';
import type { Request, RequestHandler, Response } from 'express';

import { isSameSecret, refuse } from '../guards.ts';
import { ASSETS } from '../ui/assets.ts';
import { send } from '../ui/page.tsx';
import { addressOf } from '../visit.ts';
import { Brake } from './brake.ts';
import { LockedPage } from './locked-page.tsx';

/** Browsers keep a cookie no longer than this, so every page renews it. */
const FOR_GOOD_MS = 400 * 86_400_000;
const FOR_LOCKED_PAGE = new Set([ASSETS.styles.path, ASSETS.icon.path]);

const opensPage = ({ method, headers }: Request) => method === 'GET' && /text\/html/.test(headers.accept ?? '');

function basicPassword(request: Request): string | null {
  const [, encoded] = /^Basic +(\S+)$/i.exec(request.headers.authorization ?? '') ?? [];
  return encoded ? Buffer.from(encoded, 'base64').toString().split(':').slice(1).join(':') : null;
}

function withoutKey(request: Request): string {
  const address = addressOf(request);
  address.searchParams.delete('key');
  // Two slashes would name another host.
  return address.pathname.replace(/^\/+/, '/') + address.search;
}

function turnAway(response: Response, byPassword: boolean, wrongKey: boolean): void {
  const { req: request } = response;
  if (!byPassword && opensPage(request)) return send(response.status(401), <LockedPage wrongKey={wrongKey} />);
  // A browser would answer this with a dialog, which is of no use to a person who has no password.
  if (byPassword || !request.headers['sec-fetch-site'])
    response.set('WWW-Authenticate', 'Basic realm="Zamer", charset="UTF-8"');
  refuse(response, 401, byPassword ? 'failure.sign_in' : 'access.for_scripts');
}

/**
 * Lets in whoever knows the password or, while none is set, the key. A browser then gets a pass in a cookie, which cannot
 * be guessed and so is never slowed by the guesses of others.
 */
export function signIn(key: string, password: string | undefined): RequestHandler {
  const derived = (purpose: string) => createHmac('sha256', key).update(purpose).digest('hex');
  // Cookies ignore the port, so each installation on one machine needs a name of its own.
  const cookie = `zamer-pass-${derived('name').slice(0, 8)}`;
  const pass = derived(`pass ${password ?? ''}`);
  const brake = new Brake();

  return async (request, response, next) => {
    const linked = password || request.method !== 'GET' ? null : addressOf(request).searchParams.get('key');
    if (!isSameSecret(parseCookies(request.headers.cookie ?? '')[cookie] ?? '', pass)) {
      if (FOR_LOCKED_PAGE.has(request.path)) return next();
      const guess = linked ?? basicPassword(request);
      if (guess === null) return turnAway(response, !!password, false);
      const client = request.socket.remoteAddress ?? '';
      const waitMs = brake.waitMs(client, performance.now());
      if (waitMs === null) return refuse(response.set('Retry-After', '5'), 429, 'access.too_many');
      const isRight = isSameSecret(guess, password ?? key);
      if (!isRight) brake.noteWrong(client, performance.now());
      if (waitMs > 0) await sleep(waitMs);
      if (!isRight) return turnAway(response, !!password, true);
    }
    // A password is asked for again when the browser has been closed.
    const maxAge = password ? undefined : FOR_GOOD_MS;
    if (linked !== null || opensPage(request))
      response.cookie(cookie, pass, { httpOnly: true, sameSite: 'lax', maxAge });
    if (linked === null) return next();
    response.set('Cache-Control', 'no-store').redirect(303, withoutKey(request));
  };
}
