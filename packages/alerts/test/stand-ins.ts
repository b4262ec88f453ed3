// Loopback stand-ins that answer as the Bot API, Standard Webhooks and SMTP are documented to.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';

import { Parser } from 'htmlparser2';
import PostalMime from 'postal-mime';
import { SMTPServer } from 'smtp-server';
import { Webhook } from 'standardwebhooks';
import { onTestFinished } from 'vitest';

export const BOT_TOKEN = '123456:stand-in_Secret-token';
const WEBHOOK_SECRET = `whsec_${Buffer.from('a secret of the stand-in').toString('base64')}`;

/** `answer` returns a status, a body and headers, or nothing to stay silent. */
async function listen(answer) {
  const server = createServer((request, response) => {
    void buffer(request).then(
      async (body) => {
        const [status, content, headers] = (await answer(request, body)) ?? [];
        if (status)
          response.writeHead(status, headers).end(typeof content === 'object' ? JSON.stringify(content) : content);
      },
      () => {},
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

/** The text that a chat would show, and the tags in it. */
function parseMarkup(html) {
  const parsed = { text: '', tags: [] };
  new Parser({ onopentag: (tag) => parsed.tags.push(tag), ontext: (text) => (parsed.text += text) }).end(html);
  return parsed;
}

export const telegramError = (code, description, parameters?) => [
  code,
  { ok: false, error_code: code, description, parameters },
];

export async function startTelegram(chats = '1001') {
  const telegram = { messages: [], calls: [], blocked: new Set(), faults: [], updates: [], longest: 4096, env: {} };
  const url = await listen((request, body) => {
    const [, token, method] = /^\/bot([^/]*)\/(\w+)$/.exec(request.url) ?? [];
    if (token !== BOT_TOKEN) return telegramError(401, 'Unauthorized');
    if (telegram.login && request.headers.authorization !== `Basic ${btoa(telegram.login)}`)
      return [401, 'Who are you?'];
    if (method === 'getUpdates') return [200, { ok: true, result: telegram.updates }];
    const form = method === 'sendDocument';
    if (form && telegram.cutsUploads) return void request.socket.destroy();
    const fields = form ? readMultipart(request, body) : JSON.parse(body);
    const chat = String(fields.chat_id);
    telegram.calls.push({ chat, method, at: performance.now() });
    if (telegram.faults.length > 0) return telegram.faults.shift();
    if (telegram.blocked.has(chat)) return telegramError(403, 'Forbidden: bot was blocked by the user');
    const { text, tags } = parseMarkup(fields.text ?? fields.caption);
    if (tags.some((tag) => !['b', 'i', 'code', 'a'].includes(tag)))
      return telegramError(400, "Bad Request: can't parse entities");
    if (text.length > (form ? 1024 : telegram.longest)) return telegramError(400, 'Bad Request: message is too long');
    telegram.messages.push({ chat, topic: fields.message_thread_id, text, tags, file: fields.file });
    return [200, { ok: true, result: { message_id: telegram.messages.length } }];
  });
  telegram.env = { TELEGRAM_API_URL: url, TELEGRAM_BOT_TOKEN: BOT_TOKEN, TELEGRAM_CHAT_IDS: chats };
  return telegram;
}

function readMultipart(request, body) {
  const boundary = /boundary=(.*)/.exec(request.headers['content-type'])[1];
  const parts = body.toString('latin1').split(`--${boundary}`).slice(1, -1);
  return Object.fromEntries(
    parts.map((part) => {
      const at = part.indexOf('\r\n\r\n');
      const [head, bytes] = [part.slice(0, at), Buffer.from(part.slice(at + 4, -2), 'latin1')];
      const name = /filename="?([^"\r]+)/.exec(head)?.[1];
      return name ? ['file', { name, bytes }] : [/name="([^"]+)"/.exec(head)[1], bytes.toString()];
    }),
  );
}

/** `tries` has every request whose signature holds, and `events` those that were answered with 204. */
export async function startWebhook() {
  const webhook = { events: [], tries: [], answer: [204], env: {} };
  const url = await listen((request, body) => {
    try {
      const event = { ...new Webhook(WEBHOOK_SECRET).verify(body, request.headers), id: request.headers['webhook-id'] };
      webhook.tries.push(event);
      if (webhook.answer?.[0] === 204) webhook.events.push(event);
      return webhook.answer;
    } catch {
      return [401];
    }
  });
  webhook.env = { WEBHOOK_URL: `${url}/hooks/secret-path`, WEBHOOK_SECRET };
  return webhook;
}

export async function startMail(options = {}) {
  const letters = [];
  const refusal = (responseCode, words) => Object.assign(new Error(words), { responseCode });
  const server = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 1,
    onAuth: ({ username, password }, _session, done) =>
      password === 'p@ss word' ? done(null, { user: username }) : done(refusal(535, 'Authentication failed')),
    onRcptTo: ({ address }, _session, done) =>
      done(address.startsWith('nobody@') ? refusal(550, 'No such user') : null),
    onData(stream, _session, done) {
      void buffer(stream).then(async (raw) => {
        if (stream.sizeExceeded) return done(refusal(552, 'Message too large'));
        letters.push(await PostalMime.parse(raw));
        return done();
      });
    },
    ...options,
  }).on('error', () => {});
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close());
  const SMTP_URL = `smtp://zamer%40shop.example:p%40ss%20word@127.0.0.1:${server.server.address().port}`;
  return { letters, env: { SMTP_URL, ALERT_EMAILS: 'dealer@shop.example' } };
}
