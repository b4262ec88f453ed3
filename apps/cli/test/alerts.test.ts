import { parseSettings, recipientsOf } from '@zamer/domain';
import { testAlerts } from '@zamer/fleet';
import { enterRecipients, readRecipients, recordEvent } from '@zamer/store';
import { expect, test } from 'vitest';

import { startMail, startTelegram, startWebhook, telegramError } from '../../../packages/alerts/test/stand-ins.ts';
import { startRig } from './support/rig.ts';
import { startDesk, until } from './support/zamer.ts';

const [MOVED, STEADY, UNSOLD] = ['51117294477', '63117263231', '06E103404'];
const RESUMED = { type: 'fleet.resumed', data: { since: '2026-02-01T00:00:00.000Z' } };

const statesOf = (rig) => readRecipients(rig.db, recipientsOf(rig.settings));
const delivered = (rig) => until(async () => (await rig.sql('select from deliveries')).length === 0);

test('`run` sends its own alerts before it exits, and a blocked chat holds up nothing', async () => {
  const [telegram, mail, webhook] = [await startTelegram('1001, 1002'), await startMail(), await startWebhook()];
  telegram.blocked.add('1001');
  const env = { ...telegram.env, ...mail.env, ...webhook.env, ALERT_LANGUAGE: 'ru', WEBHOOK_EVENTS: 'person.needed' };
  const desk = await startDesk({ stock: () => ({ genuine: 3 }) }, env);
  const run = await desk.zamer(['run', desk.write('list.txt', [MOVED])], { LOG_LEVEL: 'debug' });

  expect(run).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/chat 1001 is dead, and 1 alert waits.*blocked/),
  });
  expect(telegram.messages).toMatchObject([
    {
      chat: '1002',
      text: expect.stringMatching(/Замер 1 завершён: list.txt.*Цена есть: 1/s),
      file: { name: 'zamer-run-1.xlsx' },
    },
  ]);
  expect(telegram.messages[0].file.bytes.toString('latin1')).toMatch(/^PK.*xl\/workbook\.xml/s);
  expect(mail.letters).toMatchObject([{ attachments: [{ filename: 'zamer-run-1.xlsx' }] }]);
  expect(webhook.tries).toEqual([]);

  const [status, trial] = [await desk.zamer(['status']), await desk.zamer(['alerts', 'test'])];
  expect(status.stdout).toMatch(/Alerts +Telegram chat 1001 is dead/);
  expect(trial).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/1001: not sent.*1002: sent.*webhook.*: sent.*Mailbox.*: sent/s),
  });
  expect(telegram.messages.at(-1).file.name).toBe('zamer-trial.txt');
  expect(JSON.stringify([run, status, trial])).not.toMatch(/Secret-token|secret-path|p%40ss/);
});

test('a run tells of the prices that it saw move, and of no others', async () => {
  const webhook = await startWebhook();
  let isOffered = false;
  const stock = (number) => (number === UNSOLD && !isOffered ? {} : { genuine: 3, price: 10_000 });
  const rig = await startRig({ stock }, webhook.env);
  const { listings, minPrice } = rig.sandbox.answer(MOVED);
  const cheapest = listings.find(({ price }) => price === minPrice).itemId;
  const entries = [MOVED, STEADY, UNSOLD].map((spelling) => ({ spelling, cells: [], facts: { ownPrice: 7500 } }));
  await rig.work();
  async function told(subject, { options, ...more } = {}) {
    const id = await rig.begin(subject, more, options);
    await until(() => webhook.events.some(({ type, data }) => type === 'run.finished' && data.run.id === id));
    await delivered(rig);
    return Object.fromEntries(
      webhook.events.filter(({ data }) => data.run?.id === id).map(({ type, data }) => [type, data]),
    );
  }
  const list = { kind: 'full', entries, columns: [] };
  const onlyTheEnd = { 'run.finished': expect.anything() };

  expect(await told(list)).toEqual({
    'run.finished': expect.objectContaining({
      run: expect.objectContaining({ total: 3, outcomes: expect.objectContaining({ priced: 2 }) }),
    }),
  });
  await rig.pass(13);
  rig.sandbox.edit(cheapest, { price: 7000 });
  isOffered = true;
  expect(await told(list)).toMatchObject({
    'prices.changed': {
      total: 2,
      changes: [
        { articulum: MOVED, price: 7000, previousPrice: minPrice },
        { articulum: UNSOLD, previousPrice: null },
      ],
    },
    'own.undercut': { undercuts: [{ articulum: MOVED, ownPrice: 7500, marketPrice: 7000, percent: -6.7 }] },
  });
  expect(await told({ kind: 'refilter', sourceRunId: '2' })).toEqual(onlyTheEnd);
  rig.sandbox.edit(cheapest, { price: 6000 });
  expect(await told(list, { options: { reuseHours: 12 } })).toEqual(onlyTheEnd);
  const inAnotherRegion = await told(list, { SEARCH_PATH: '/moskva/zapchasti_i_aksessuary' });
  expect(Object.keys(inAnotherRegion).sort()).toEqual(['own.undercut', 'run.finished']);
});

test('an alert outlasts a channel that is down, a stopped worker and a wiped queue, with one id', async () => {
  const webhook = Object.assign(await startWebhook(), { answer: [503] });
  const rig = await startRig({}, { ...webhook.env, RETRY_BASE_MS: '10' });
  const first = await rig.work(['validation']);
  await recordEvent(rig.db, RESUMED);
  await until(async () => (await statesOf(rig))[0].state === 'dead');
  const failed = await until(async () => (await first.link.queues.alerts.getFailed()).at(-1));
  expect(failed).toMatchObject({ attemptsMade: 6, failedReason: expect.stringContaining('503') });

  // The worker stops while the receiver is silent, and Redis forgets the job.
  webhook.answer = undefined;
  const tries = webhook.tries.length;
  await until(() => webhook.tries.length > tries);
  await first.link.queues.alerts.obliterate({ force: true });
  await first.stop();
  webhook.answer = [204];
  await rig.work(['validation']);
  await delivered(rig);

  expect(webhook.events).toMatchObject([RESUMED]);
  expect(new Set(webhook.tries.map(({ id }) => id)).size).toBe(1);
  expect(await statesOf(rig)).toMatchObject([{ state: 'working', waiting: 0 }]);
});

test("Telegram's waits are kept, and a chat that is unblocked gets what waited, in order", async () => {
  const telegram = await startTelegram();
  const rig = await startRig({}, { ...telegram.env, RETRY_BASE_MS: '5000' });
  await enterRecipients(rig.db, parseSettings(telegram.env));
  await recordEvent(rig.db, { type: 'fleet.stalled', data: { ...RESUMED.data, hold: null } });
  await recordEvent(rig.db, RESUMED);
  telegram.faults.push(telegramError(429, 'Too Many Requests: retry after 1', { retry_after: 1 }));
  telegram.blocked.add('1001');
  const fleet = await rig.work(['validation']);
  await until(async () => (await statesOf(rig))[0].state === 'dead');
  telegram.blocked.clear();
  await testAlerts(rig.db, rig.settings);
  await delivered(rig);

  expect(telegram.messages.map(({ text }) => text.split('\n')[0])).toEqual([
    'A trial message from Zamer',
    'Work has stalled',
    'Work has resumed',
  ]);
  const gaps = telegram.calls.slice(1).map(({ at }, before) => at - telegram.calls[before].at);
  expect(Math.min(gaps[0], gaps[2], gaps[3])).toBeGreaterThan(990);
  const jobs = await fleet.link.queues.alerts.getJobs();
  const kept = [jobs.map((job) => job.toJSON()), rig.logs, await rig.sql('select * from recipients')];
  expect(JSON.stringify(kept)).toMatch(/^(?!.*Secret-token).*blocked by the user/);
});

test('a captcha calls a person once, and the stall and its end are told once, by two processes', async () => {
  const webhook = await startWebhook();
  const rig = await startRig({ stock: () => ({ genuine: 1 }) }, { ...webhook.env, ALERT_STALL_MINUTES: '0.05' });
  const lift = rig.sandbox.addFault({ kind: 'challenge' });
  await rig.work();
  await rig.work(['validation']);
  await rig.enqueue([MOVED]);
  const count = (type) => webhook.events.filter((event) => event.type === type).length;
  await until(() => count('person.needed') > 0 && count('fleet.stalled') > 0);
  lift();
  await rig.sql('update proxies set quarantined_until = now()');
  await until(() => count('run.finished') > 0 && count('fleet.resumed') > 0);

  expect(webhook.events.find(({ type }) => type === 'person.needed').data).toMatchObject({
    url: expect.stringMatching(/\/challenges$/),
    hold: { message: expect.stringMatching(/captcha/i) },
  });
  expect(count('person.needed')).toBe(1);
  // A busy machine can stand still for three seconds more than once, but each stall has its end.
  const stalls = webhook.events.map(({ type }) => type).filter((type) => type.startsWith('fleet.'));
  expect(stalls.join()).not.toMatch(/(fleet\.\w+),\1/);
});
