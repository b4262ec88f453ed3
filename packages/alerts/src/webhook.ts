import { unescape } from 'node:querystring';

import { type AlertEvent, alertLanguageOf, type SendFailure, type Settings } from '@zamer/domain';
import { message, render } from '@zamer/messages';
import { Webhook } from 'standardwebhooks';

import { pageOf } from './notice.ts';
import { askedWaitMs, type Parcel } from './parcel.ts';

/** The receiver has read this message and does not want it, or broke on it. */
const REJECTING = new Set([400, 409, 413, 415, 422, 500]);

const PASSING = new Set([404, 408, 425, 429]);

function bodyOf(event: AlertEvent, settings: Settings): string {
  const { type, timestamp, data } = event;
  const hold = 'hold' in data && data.hold;
  const worded = hold && { hold: { reason: hold.reason, message: render(hold.text, alertLanguageOf(settings)) } };
  return JSON.stringify({ type, timestamp, data: { ...data, ...worded, url: pageOf(event, settings) } });
}

function failureOf({ status, statusText, headers }: Response): SendFailure {
  const said = { status: String(status), answer: statusText };
  const problem = message('alerts.problem.answer', said);
  const after = headers.get('retry-after') ?? '';
  const seconds = /^\d+$/.test(after) ? Number(after) : (Date.parse(after) - Date.now()) / 1000;
  if (status === 410) return { kind: 'gone', problem: message('alerts.problem.gone', said) };
  if ((status === 429 || status >= 500) && !Number.isNaN(seconds))
    return { kind: 'throttled', problem, waitMs: askedWaitMs(seconds) };
  if (REJECTING.has(status)) return { kind: 'rejected', problem };
  if (status > 500 || PASSING.has(status)) return { kind: 'unavailable', problem };
  return { kind: 'refused', problem: message('alerts.problem.webhook', said) };
}

export async function send({ settings, event, signal }: Parcel): Promise<SendFailure | null> {
  const url = new URL(settings.WEBHOOK_URL ?? '');
  const body = bodyOf(event, settings);
  const now = new Date();
  const headers = new Headers({
    'content-type': 'application/json',
    'user-agent': 'Zamer',
    'webhook-id': event.id,
    'webhook-timestamp': String(Math.floor(now.getTime() / 1000)),
  });
  if (settings.WEBHOOK_SECRET)
    headers.set('webhook-signature', new Webhook(settings.WEBHOOK_SECRET).sign(event.id, now, body));
  // fetch takes no address with a password in it.
  if (url.username || url.password) {
    headers.set(
      'authorization',
      `Basic ${Buffer.from(unescape(`${url.username}:${url.password}`)).toString('base64')}`,
    );
    url.username = url.password = '';
  }
  const response = await fetch(url, { method: 'POST', headers, body, signal, redirect: 'manual' });
  await response.body?.cancel();
  return response.ok ? null : failureOf(response);
}
