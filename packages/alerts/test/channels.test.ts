import { mailServerOf, parseSettings, recipientsOf } from '@zamer/domain';
import { render } from '@zamer/messages';
import { describe, expect, it, onTestFinished } from 'vitest';

import { startProxy } from '../../../apps/sandbox/src/network/proxy.ts';
import { findChats, sendAlert, sendTrial } from '../src/index.ts';
import { BOT_TOKEN, startMail, startTelegram, startWebhook, telegramError } from './stand-ins.ts';

const MARKUP = '<a href="http://127.0.0.1/">x</a> & <u>\r\nBcc: thief@shop.example';
const stamp = { id: '3f1c1a52-0000-4000-8000-000000000001', timestamp: '2026-02-01T09:00:00.000Z' };
const run = { id: '7', kind: 'full', name: MARKUP };
const outcomes = { priced: 1200, too_few: 3, all_filtered: 0, no_results: 0, failed: 1, pending: 0 };
const finished = {
  ...stamp,
  type: 'run.finished',
  data: { run: { ...run, total: 1204, outcomes, incomplete: 0, failedCards: 0 } },
};
const changes = Array.from({ length: 200 }, (_, at) => ({
  articulum: `A${2_050_000_000 + at}`,
  brand: MARKUP,
  price: 9000,
  previousPrice: 12_000,
  percent: -25,
}));
const digest = { ...stamp, type: 'prices.changed', data: { run, thresholdPercent: 10, total: 30_000, changes } };
const attachment = { name: 'zamer-run-7.xlsx', bytes: Buffer.alloc(20_000, 'PK\u00ff') };

async function send(env, event, options?) {
  const settings = parseSettings({ DASHBOARD_PUBLIC_URL: 'http://127.0.0.1:3000/', ...env });
  const failure = await sendAlert(settings, recipientsOf(settings)[0], event, options);
  return failure && { ...failure, problem: render(failure.problem, 'en') };
}

describe('Telegram', () => {
  it("gets a finished run's counts with its workbook, and the run's name as text", async () => {
    const { env, messages } = await startTelegram();
    expect(await send(env, finished, { attachment })).toBeNull();
    expect(messages).toMatchObject([{ chat: '1001', tags: ['b', 'i'], file: attachment }]);
    expect(messages[0].text).toMatch(/<a href=.* & <u> Bcc.*Priced: 1,200.*Failed: 1.*3000\/runs\/7.*3f1c1a52/s);
  });

  it('gets a digest of any length as one message that counts the rest', async () => {
    const { env, messages } = await startTelegram();
    expect(await send({ ...env, ALERT_LANGUAGE: 'ru' }, digest)).toBeNull();
    const [{ text, tags }] = messages;
    const shown = tags.filter((tag) => tag === 'code').length;
    expect(shown).toBeGreaterThan(10);
    expect(text).toContain(`В отчёте ещё ${(30_000 - shown).toLocaleString('ru')} артикул`);
  });

  it('gets a shorter message, or a link, from a relay with lower limits', async () => {
    const telegram = await startTelegram();
    telegram.longest = 1000;
    expect(await send(telegram.env, digest)).toBeNull();
    telegram.faults.push([413, '<html>Too large</html>']);
    expect(await send(telegram.env, finished, { attachment })).toBeNull();
    expect(telegram.messages).toMatchObject([{ text: expect.stringContaining('30,000 more') }, { file: undefined }]);
  });

  it.each([
    [telegramError(429, 'Too Many Requests: retry after 7', { retry_after: 7 }), { kind: 'throttled', waitMs: 7000 }],
    [
      telegramError(403, 'Forbidden: bot was blocked by the user'),
      { kind: 'refused', problem: expect.stringContaining('Press Start') },
    ],
    [telegramError(400, 'Bad Request: chat not found'), { kind: 'refused' }],
    [
      telegramError(400, 'Bad Request: upgraded', { migrate_to_chat_id: -100_200 }),
      { problem: expect.stringContaining('-100200') },
    ],
    [
      telegramError(400, 'Bad Request: need administrator rights in the channel chat'),
      { kind: 'refused', problem: expect.stringContaining('the right to send messages') },
    ],
    [[502, '<html>Bad gateway</html>'], { kind: 'unavailable' }],
    [
      telegramError(404, `No route /bot${BOT_TOKEN}/sendMessage`),
      { kind: 'refused', problem: expect.stringContaining('/bot***/') },
    ],
  ])('has its answer %# told apart', async (fault, failure) => {
    const { env, faults } = await startTelegram();
    faults.push(fault);
    expect(await send(env, finished)).toMatchObject(failure);
  });

  it.each(['http', 'socks5'])(
    'is reached through a %s proxy with a password, which no failure quotes',
    async (scheme) => {
      const { env, messages } = await startTelegram();
      const site = { port: Number(new URL(env.TELEGRAM_API_URL).port), proxyByPort: new Map() };
      const proxy = await startProxy(site, { name: scheme, scheme, username: 'shop', password: 'p@ss/word' });
      onTestFinished(() => proxy.close());
      expect(await send({ ...env, TELEGRAM_PROXY: proxy.line }, finished, { attachment })).toBeNull();
      expect([messages.length, proxy.tunnels]).toEqual([1, 1]);
      const failure = await send({ ...env, TELEGRAM_PROXY: proxy.line.replace('word', 'hunter2') }, finished);
      expect(failure).toMatchObject({ kind: 'unavailable', problem: expect.not.stringContaining('hunter2') });
    },
  );

  it("is reached through a relay with a password, and takes a forum's topic", async () => {
    const telegram = Object.assign(await startTelegram('-100200:7'), { login: 'shop:p@ss' });
    const TELEGRAM_API_URL = telegram.env.TELEGRAM_API_URL.replace('//', '//shop:p%40ss@');
    expect(await send({ ...telegram.env, TELEGRAM_API_URL }, finished)).toBeNull();
    expect(telegram.messages).toMatchObject([{ chat: '-100200', topic: 7 }]);
  });

  it('gets the text where uploads fail, the next without a try, and the trial says so', async () => {
    const telegram = Object.assign(await startTelegram('2002'), { cutsUploads: true });
    expect(await send(telegram.env, finished, { attachment })).toBeNull();
    telegram.cutsUploads = false;
    expect(await send(telegram.env, finished, { attachment })).toBeNull();
    expect(telegram.messages.map(({ file }) => file)).toEqual([undefined, undefined]);
    telegram.faults.push(telegramError(400, 'Bad Request: not enough rights to send documents to the chat'));
    const [{ failure, withoutFile }] = await sendTrial(parseSettings(telegram.env));
    expect([failure, render(withoutFile, 'en')]).toEqual([null, expect.stringContaining('the right to send files')]);
  });

  it('names the chats and topics that wrote to the bot', async () => {
    const telegram = await startTelegram();
    const topic = {
      is_topic_message: true,
      message_thread_id: 7,
      reply_to_message: { forum_topic_created: { name: 'Цены' } },
    };
    telegram.updates = [
      { message: { chat: { id: 5, first_name: 'Склад' } } },
      { message: { chat: { id: -100, title: 'Магазин' }, ...topic } },
    ];
    expect(await findChats(parseSettings(telegram.env))).toEqual([
      { address: '-100:7', title: 'Магазин / Цены' },
      { address: '5', title: 'Склад' },
    ]);
  });

  it('keeps the token out of a failure to connect', async () => {
    const { env } = await startTelegram();
    // TLS to a server that speaks none.
    const failure = await send({ ...env, TELEGRAM_API_URL: env.TELEGRAM_API_URL.replace('http', 'https') }, finished);
    expect(failure).toMatchObject({ kind: 'unavailable', problem: expect.stringContaining('cannot be reached') });
    expect(JSON.stringify(failure)).not.toContain('Secret');
  });
});

describe('a webhook', () => {
  it('gets a signed body, the same in each repeat', async () => {
    const { env, events } = await startWebhook();
    expect([await send(env, digest), await send(env, digest)]).toEqual([null, null]);
    const expected = { ...digest, data: { ...digest.data, url: 'http://127.0.0.1:3000/runs/7' } };
    expect(events).toEqual([expected, expected]);
    expect(
      await send({ ...env, WEBHOOK_SECRET: `whsec_${btoa('another secret, as long as that')}` }, digest),
    ).toMatchObject({ kind: 'refused' });
  });

  it.each([
    [[429, '', { 'retry-after': '3' }], { kind: 'throttled', waitMs: 3000 }],
    [[503], { kind: 'unavailable' }],
    [[422], { kind: 'rejected' }],
    [[503, '', { 'retry-after': '120' }], { kind: 'throttled', waitMs: 120_000 }],
    [[410], { kind: 'gone' }],
    [[302, '', { location: '/elsewhere' }], { kind: 'refused' }],
  ])('has its answer %j told apart', async (answer, failure) => {
    const webhook = Object.assign(await startWebhook(), { answer });
    expect(await send(webhook.env, finished)).toMatchObject(failure);
    expect(webhook.tries).toHaveLength(1);
  });
});

describe('a mailbox', () => {
  it('gets plain text with the workbook, and no header from a name', async () => {
    const { env, letters } = await startMail();
    expect(await send(env, finished, { attachment })).toBeNull();
    const [letter] = letters;
    expect(letter).toMatchObject({
      from: { address: 'zamer@shop.example' },
      messageId: expect.stringContaining(stamp.id),
    });
    expect([letter.html, letter.bcc]).toEqual([undefined, undefined]);
    expect(letter.subject).toContain('<u> Bcc: thief');
    expect(Buffer.from(letter.attachments[0].content)).toEqual(attachment.bytes);
  });

  it('gets a link where the workbook is too large for the server', async () => {
    const { env, letters } = await startMail({ size: 5000 });
    expect(await send(env, finished, { attachment })).toBeNull();
    expect(letters).toMatchObject([{ attachments: [], text: expect.stringContaining('/runs/7') }]);
  });

  it('is named by server, login and password, and sends from that mailbox', () => {
    const url = mailServerOf({ SMTP_HOST: 'smtp.yandex.ru', SMTP_USER: 'shop', SMTP_PASSWORD: 'p@ss%41' });
    expect(url.href).toBe('smtps://shop%40yandex.ru:p%40ss%2541@smtp.yandex.ru:465');
  });

  it('is not written to again at once when it takes a letter for spam', async () => {
    let tries = 0;
    const spam = Object.assign(new Error('Message rejected under suspicion of SPAM'), { responseCode: 554 });
    const { env } = await startMail({
      onData: (stream, _session, done) => stream.resume().on('end', () => done(++tries && spam)),
    });
    expect([await send(env, finished, { attachment }), tries]).toMatchObject([{ kind: 'banned' }, 1]);
  });

  it('names a wrong password without quoting it, and a mailbox that does not exist', async () => {
    const { env } = await startMail();
    const wrong = await send({ ...env, SMTP_URL: env.SMTP_URL.replace('word', 'hunter2') }, finished);
    expect(wrong).toMatchObject({ kind: 'refused', problem: expect.stringMatching(/^(?!.*hunter2).*535.*SMTP_URL/) });
    expect(await send({ ...env, ALERT_EMAILS: 'nobody@shop.example' }, finished)).toMatchObject({
      kind: 'refused',
      problem: expect.stringContaining('ALERT_EMAILS'),
    });
  });
});
