import { unescape } from 'node:querystring';

import { entriesOf, isLoopbackHost, mailServerOf, type SendFailure, type Settings } from '@zamer/domain';
import { message } from '@zamer/messages';
import { createTransport } from 'nodemailer';
import type { NodemailerError } from 'nodemailer/lib/errors';
import pTimeout from 'p-timeout';

import { noticeOf } from './notice.ts';
import type { Parcel } from './parcel.ts';

/** Ends a connection that `send` has stopped waiting for. */
const IDLE_MS = 60_000;

/** The address is not handed to nodemailer whole, since its query could name a proxy, or a program to run. */
function transportOf(url: URL) {
  const local = isLoopbackHost(url.hostname);
  const option = (name: string, fallback: boolean) => (url.searchParams.get(name) ?? String(fallback)) === 'true';
  const ignoreTLS = option('ignoreTLS', false);
  return createTransport({
    host: url.hostname.replace(/^\[|\]$/g, ''),
    port: Number(url.port) || undefined,
    secure: url.protocol === 'smtps:',
    auth: url.username ? { user: unescape(url.username), pass: unescape(url.password) } : undefined,
    ignoreTLS,
    // A password must not cross a network in the clear, unless the address says so.
    requireTLS: option('requireTLS', url.password !== '' && !local && !ignoreTLS),
    tls: { rejectUnauthorized: option('tls.rejectUnauthorized', !local) },
    connectionTimeout: IDLE_MS,
    socketTimeout: IDLE_MS,
    disableFileAccess: true,
    disableUrlAccess: true,
  });
}

/** Mail services send only from the mailbox that signed in. */
function senderOf(settings: Settings, url: URL): string {
  const user = unescape(url.username);
  return settings.EMAIL_FROM ?? (user.includes('@') ? user : (entriesOf(settings.ALERT_EMAILS)[0] ?? ''));
}

function letterOf({ event, settings, short }: Parcel) {
  const notice = noticeOf(event, settings);
  const rows = short ? [] : notice.rows;
  const blocks = [
    notice.title,
    notice.lines.join('\n'),
    rows.map(({ part, text }) => `${part}: ${text}`).join('\n'),
    notice.rest(rows.length),
    `${notice.link.label} ${notice.link.url}`,
  ];
  // There is no HTML part, so nothing in a seller's text can be markup.
  return { subject: notice.title, text: `${blocks.filter(Boolean).join('\n\n')}\n` };
}

function failureOf({ code, responseCode = 0, response, message: words }: NodemailerError): SendFailure | null {
  const said = { answer: response ?? words };
  // nodemailer itself refuses a letter that is above the size which the server has announced.
  if (code === 'EMESSAGE' && responseCode === 0)
    return { kind: 'rejected', problem: message('alerts.problem.smtp', said) };
  if (responseCode === 0) return null;
  if (responseCode < 500) return { kind: 'unavailable', problem: message('alerts.problem.smtp', said) };
  if (responseCode === 552) return { kind: 'rejected', problem: message('alerts.problem.smtp', said) };
  // Each further letter would harm the sender's name more.
  if (code === 'EMESSAGE' || /spam|5\.7\.1\b/i.test(said.answer))
    return { kind: 'banned', problem: message('alerts.problem.spam', said) };
  const advice = code === 'EENVELOPE' && responseCode !== 530 ? 'alerts.problem.mailbox' : 'alerts.problem.signIn';
  return { kind: 'refused', problem: message(advice, said) };
}

export async function send(parcel: Parcel): Promise<SendFailure | null> {
  const { settings, address, event, attachment, signal } = parcel;
  const url = mailServerOf(settings)!;
  const from = senderOf(settings, url);
  const transport = transportOf(url);
  try {
    const sending = transport.sendMail({
      ...letterOf(parcel),
      from: { name: 'Zamer', address: from },
      to: { name: '', address },
      messageId: `<${event.id}@zamer.invalid>`,
      date: new Date(event.timestamp),
      headers: { 'Auto-Submitted': 'auto-generated' },
      attachments: attachment ? [{ filename: attachment.name, content: attachment.bytes }] : [],
    });
    await pTimeout(sending, { milliseconds: Infinity, signal });
    return null;
  } catch (error) {
    const failure = failureOf(error as NodemailerError);
    if (failure) return failure;
    throw error;
  } finally {
    transport.close();
  }
}
