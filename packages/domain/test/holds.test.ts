import { render } from '@zamer/messages';
import { describe, expect, test } from 'vitest';

import { countStates, holdsOf, OPEN_REVIEW_GATE, secondsLeftAfter } from '../src/index.ts';

const NOW = new Date('2026-03-01T12:00:00Z');
const inSeconds = (seconds) => new Date(NOW.getTime() + seconds * 1000);
const at = (seconds) => inSeconds(seconds).toISOString();

const POOL = {
  direct: false,
  total: 1,
  live: 1,
  unchecked: 0,
  blocked: 0,
  challenged: 0,
  loginRefused: 0,
  stuck: 0,
  disabled: 0,
};
const resting = (kind) => ({ live: 0, [kind]: 1, nextReturnAt: at(600) });
const paused = (pauseReason, seconds) => ({ pauseReason, pausedUntil: inSeconds(seconds), onTrial: true, memory: {} });
const workersOf = (...roles) => roles.map((role) => ({ role }));

function holds({ run = {}, pool = {}, ...more }) {
  return holdsOf({
    now: NOW,
    run: { id: '7', kind: 'full', status: 'running', tokenBudget: 100, ...countStates({ NEW: 5 }), ...run },
    gate: null,
    review: OPEN_REVIEW_GATE,
    pool: { ...POOL, nextReturnAt: null, problem: null, ...pool },
    workers: workersOf('catalog', 'validation', 'card'),
    minLive: 1,
    ...more,
  });
}

const STANDSTILLS = {
  'a captcha on the only exit': [{ pool: resting('challenged') }, true, 600, /zamer challenges open/],
  'a block on the only exit': [{ pool: resting('blocked') }, false, 600, /blocked every usable proxy/],
  'a block that outlasts several rests': [{ pool: { ...resting('blocked'), stuck: 1 } }, true, 600, /still blocks/],
  'blocks on every exit that outlast several pauses': [
    { gate: { ...paused('blocked', 60), memory: { trips: 6 } } },
    true,
    60,
    /still blocks/,
  ],
  'a captcha under 429': [
    { gate: { ...paused('rate_limited', 60), memory: { problem: { code: 'problem.limited_challenge' } } } },
    false,
    60,
    /captcha.*zamer challenges open/,
  ],
  'the last proxy removed': [{ pool: { direct: true, live: 0, disabled: 1 } }, true, null, /zamer proxies direct/],
  "a provider's limit": [{ pool: resting('loginRefused') }, false, 600, /407/],
  'no proxy that answers': [{ pool: { live: 0, nextReturnAt: at(30), problem: 'silence' } }, false, 30, /; silence\)/],
  'every proxy disabled': [{ pool: { live: 0, disabled: 1 } }, true, null, /\(1 disabled, 0 not answering\).*unblock/],
  'an empty pool': [{ pool: { live: 0, total: 0 } }, true, null, /PROXY_FILE/],
  'a failing site': [{ gate: paused('site_error', 15) }, false, 15, /site fails/],
  'no worker': [{ workers: [] }, true, null, /zamer worker all/],
  'no validation worker': [{ workers: workersOf('catalog') }, true, null, /zamer worker validation/],
  'a spent budget': [{ run: { status: 'paused', pauseReason: 'budget' } }, true, null, /AI_TOKEN_BUDGET/],
  'a refused key': [{ review: { pausedUntil: inSeconds(300), detail: 'key', needsPerson: true } }, true, 300, /LLM/],
};

describe.each(Object.entries(STANDSTILLS))('%s', (_name, [standing, needsPerson, nextTry, advice]) => {
  test('says who must act, how, and when the next try is', () => {
    const [hold, ...others] = holds(standing);
    expect(hold).toMatchObject({
      needsPerson,
      nextTryAt: nextTry && at(nextTry),
      message: expect.stringMatching(advice),
    });
    expect(render(hold.text, 'ru')).toMatch(/[а-я]{4}/);
    expect(others).toEqual([]);
  });

  test('gives a time left only if waiting will do, and counts the wait', () => {
    expect(secondsLeftAfter(holds(standing), 13, NOW)).toBe(needsPerson ? null : nextTry + 13);
  });

  test('promises no try without a running run or without workers', () => {
    const idle = ['cancelled', 'paused', 'finished'].map((status) => ({ run: { status } }));
    const all = [...idle, { workers: [] }].flatMap((change) => holds(Object.assign({}, standing, change)));
    expect(all.filter(({ nextTryAt }) => nextTryAt !== null)).toEqual([]);
  });
});

test('the next try waits for both the pause and an exit, and what needs a person comes first', () => {
  expect(holds({ gate: paused('blocked', 60), pool: resting('challenged') })).toMatchObject([
    { reason: 'exits_resting', nextTryAt: at(600), page: '/challenges' },
    { reason: 'blocked', nextTryAt: at(600) },
  ]);
  expect(holds({ gate: paused('rate_limited', 900), pool: resting('blocked') })).toMatchObject([
    { nextTryAt: at(900) },
    { nextTryAt: at(900) },
  ]);
});

test('a pause whose time is up holds a running run during its trial, and a cancelled one not at all', () => {
  const gate = paused('site_error', -5);
  expect(holds({ gate })).toMatchObject([{ reason: 'site_error', nextTryAt: at(0) }]);
  expect(holds({ gate, run: { status: 'cancelled' } })).toEqual([]);
});
