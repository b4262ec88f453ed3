import { createHash, timingSafeEqual } from 'node:crypto';
import { isIP } from 'node:net';

import { checkDashboardAddress, InputError, isLoopbackHost, type Settings } from '@zamer/domain';
import type { PlainCode } from '@zamer/messages';
import type { Request, RequestHandler, Response } from 'express';

import { readerOf } from './visit.ts';

const READING_METHODS = new Set(['GET', 'HEAD']);

/** Takes `name`, `name:port` or a whole address. */
function parseHost(text: string): URL | null {
  return URL.parse(text.includes('://') ? text : `http://${isIP(text) === 6 ? `[${text}]` : text}`);
}

function allowedHosts({ DASHBOARD_ALLOWED_HOSTS = '' }: Settings): URL[] {
  return DASHBOARD_ALLOWED_HOSTS.split(/[\s,]+/)
    .filter(Boolean)
    .map((entry) => {
      const url = parseHost(entry);
      if (url?.hostname && !entry.includes('*')) return url;
      throw new InputError(`DASHBOARD_ALLOWED_HOSTS has "${entry}". Give whole names, such as zamer.example.com.`);
    });
}

/** Anybody can point a domain of theirs at this machine, but not an IP address or a name without a dot. */
const isOutsideDns = (hostname: string) => isIP(hostname) !== 0 || !hostname.includes('.');

const digest = (text: string) => createHash('sha256').update(text).digest();

/** In constant time, whatever the lengths. */
export const isSameSecret = (given: string, secret: string) => timingSafeEqual(digest(given), digest(secret));

export function refuse(response: Response, status: number, reason: PlainCode): void {
  response
    .status(status)
    .type('text')
    .send(`${readerOf(response.req).t(reason)}\n`);
}

function isOwnChange(request: Request, host: URL, allowed: URL[]): boolean {
  const { origin, 'sec-fetch-site': site = 'same-origin' } = request.headers;
  if (site !== 'same-origin' && site !== 'none') return false;
  // A browser names the origin of every change, so a request without one comes from a program such as curl.
  if (origin === undefined) return true;
  // A reverse proxy may have replaced Host with our own address.
  return [host, ...allowed].some((own) => own.host === URL.parse(origin)?.host);
}

/** Checks Host on every request, and Origin on every change. Throws if the settings would expose us. */
export function guards(settings: Settings): RequestHandler {
  const { DASHBOARD_HOST: address, DASHBOARD_PASSWORD: password } = settings;
  checkDashboardAddress(settings);
  const allowed = allowedHosts(settings);
  const names = new Set([address.toLowerCase(), ...allowed.map(({ hostname }) => hostname)]);
  const isOwnName = (name: string) => isLoopbackHost(name) || names.has(name) || (!!password && isOutsideDns(name));

  return (request, response, next) => {
    const host = URL.parse(`http://${request.headers.host ?? ''}`);
    if (!host || !isOwnName(host.hostname)) {
      refuse(response, 403, 'failure.wrong_host');
    } else if (!READING_METHODS.has(request.method) && !isOwnChange(request, host, allowed)) {
      refuse(response, 403, 'failure.other_site');
    } else {
      next();
    }
  };
}

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "connect-src 'self'",
  "img-src 'self' data:",
  "form-action 'self'",
  "base-uri 'self'",
  "frame-ancestors 'none'",
];

export function securityHeaders(...directives: string[]): RequestHandler {
  return (_request, response, next) => {
    response.set({
      'Content-Security-Policy': [...POLICY, ...directives].join('; '),
      'X-Content-Type-Options': 'nosniff',
      // Under `no-referrer` our own forms would be sent with `Origin: null`.
      'Referrer-Policy': 'same-origin',
      'Cross-Origin-Resource-Policy': 'same-origin',
    });
    next();
  };
}
