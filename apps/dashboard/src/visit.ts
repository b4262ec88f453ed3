import { type Language, LANGUAGES, type Text } from '@zamer/messages';
import { parse as parseCookies } from 'cookie';
import type { Request, Response } from 'express';

import { type Reader, READERS } from './reader.ts';

/** Only the path and the query of an address are ever used. */
export const ANY_ORIGIN = 'http://localhost';

const LANGUAGE_COOKIE = 'zamer-language';
const YEAR_MS = 365 * 86_400_000;
const COOKIE = { httpOnly: true, sameSite: 'lax' } as const;

/** A cookie holds 4 KB, and a Cyrillic letter takes six bytes in one. */
const MAX_NOTICE_LENGTH = 600;
const TONES = ['good', 'bad'] as const;

export interface Notice {
  tone: (typeof TONES)[number];
  words: string;
}

/** What every page knows of the request that it answers. */
export interface Visit {
  address: URL;
  reader: Reader;
  notice?: Notice;
}

const cookiesOf = (request: Request) => parseCookies(request.headers.cookie ?? '');

const asLanguage = (value: unknown) => LANGUAGES.find((lang) => lang === value);

export const addressOf = (request: Request) => URL.parse(request.originalUrl, ANY_ORIGIN) ?? new URL(ANY_ORIGIN);

/** `?lang=`, or the remembered switch, or the browser's language. */
export function languageOf(request: Request): Language {
  return (
    asLanguage(request.query.lang) ??
    asLanguage(cookiesOf(request)[LANGUAGE_COOKIE]) ??
    asLanguage(request.acceptsLanguages(...LANGUAGES)) ??
    'en'
  );
}

export const readerOf = (request: Request): Reader => READERS[languageOf(request)];

/** Where `?back=` points, if that is a page of ours. */
export function backOf(address: URL): string | undefined {
  const given = address.searchParams.get('back');
  const back = given?.startsWith('/') ? URL.parse(given, ANY_ORIGIN) : null;
  if (back?.origin !== ANY_ORIGIN || back.pathname.startsWith('//')) return undefined;
  return back.pathname + back.search + back.hash;
}

/** Ends an action: returns to the page with its button, or else to `fallback`, and says there what happened. */
export function finish(
  response: Response,
  fallback: string,
  outcome: Text | Text[],
  tone: Notice['tone'] = 'good',
): void {
  const sentences = [outcome].flat().map(readerOf(response.req).say);
  const words = Array.from(sentences.join(' ')).slice(0, MAX_NOTICE_LENGTH).join('');
  response.cookie(`zamer-notice-${tone}`, words, { ...COOKIE, maxAge: 60_000 });
  response.redirect(303, backOf(addressOf(response.req)) ?? fallback);
}

function takeNotice(response: Response): Notice | undefined {
  // A page that refreshes itself in another tab must not use the notice up.
  if (response.req.headers['x-refresh']) return undefined;
  const cookies = cookiesOf(response.req);
  let notice: Notice | undefined;
  for (const tone of TONES) {
    const words = cookies[`zamer-notice-${tone}`];
    if (!words) continue;
    response.clearCookie(`zamer-notice-${tone}`, COOKIE);
    notice = { tone, words };
  }
  return notice;
}

export function openVisit(response: Response): Visit {
  const { req: request } = response;
  const chosen = asLanguage(request.query.lang);
  if (chosen) response.cookie(LANGUAGE_COOKIE, chosen, { ...COOKIE, maxAge: YEAR_MS });
  const address = addressOf(request);
  // A link that carried the language would undo a later switch.
  address.searchParams.delete('lang');
  return { address, reader: readerOf(request), notice: takeNotice(response) };
}
