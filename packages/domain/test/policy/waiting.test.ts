import { describe, expect, test } from 'vitest';

import {
  healthAfter,
  OPEN_REVIEW_GATE,
  pagingStep,
  retryAfterMs,
  reviewGateAfter,
  roomFor,
  setbackAfter,
} from '../../src/index.ts';

const NOW = new Date('2026-01-01T00:00:00Z');

test.each([
  ['120', 120_000],
  ['Thu, 01 Jan 2026 00:00:30 GMT', 30_000],
  ['Wed, 31 Dec 2025 00:00:00 GMT', 0],
  ['99999999999', 86_400_000],
  ['soon', null],
  ['-5', null],
  [null, null],
])('Retry-After %s is a wait of %s ms', (header, wait) => expect(retryAfterMs(header, NOW)).toBe(wait));

test("only an item's own faults spend attempts, with a doubling backoff, and the fifth fails it", () => {
  const spend = (attempts) => setbackAfter({ attempts, misses: 0 }, 'spend_attempt', '', 5000, 0.5);
  expect([0, 1, 2, 3].map((attempts) => spend(attempts).delayMs)).toEqual([5000, 10_000, 20_000, 40_000]);
  expect([spend(3).failed, spend(4).failed]).toEqual([false, true]);
  expect(setbackAfter({ attempts: 4, misses: 0 }, 'postpone', '', 5000, 0.5)).toMatchObject({
    attempts: 4,
    failed: false,
  });
  expect(setbackAfter({ attempts: 4, misses: 9 }, 'miss', '', 5000, 0.5)).toMatchObject({ misses: 10, failed: false });
});

describe('quarantine', () => {
  const WELL = { strikes: 0, quarantines: 0, quarantineReason: null, quarantinedUntil: null, disabledReason: null };
  const minutes = (health) => (health.quarantinedUntil - health.quarantinedAt) / 60_000;

  test('grows with each offence, and is capped', () => {
    const lengths = [];
    for (let health = WELL, i = 0; i < 7; i++) {
      health = healthAfter(health, 'blocked', health.quarantinedUntil ?? NOW, 5000);
      lengths.push(minutes(health));
    }
    expect(lengths).toEqual([2, 4, 8, 16, 32, 60, 60]);
  });

  test('takes three strikes', () => {
    const strike = (health) => healthAfter(health, 'strike', NOW, 5000);
    expect(strike(strike(WELL)).quarantinedUntil).toBeNull();
    expect(strike(strike(strike(WELL)))).toMatchObject({ quarantineReason: 'strikes', strikes: 0 });
  });

  test('does not grow for requests that were in flight together, but a captcha replaces a block', () => {
    const blocked = healthAfter(WELL, 'blocked', NOW, 5000);
    expect(healthAfter(blocked, 'blocked', NOW, 5000)).toEqual(blocked);
    expect(healthAfter(blocked, 'unreachable', NOW, 5000)).toEqual(blocked);
    expect(minutes(healthAfter(blocked, 'challenge', NOW, 5000))).toBe(10);
  });

  test('takes one strike for an exit that has loaded no page since its last rest', () => {
    expect(healthAfter({ ...WELL, quarantines: 1 }, 'strike', NOW, 5000).quarantineReason).toBe('strikes');
  });

  test('follows a 407 to a password that has worked', () => {
    const health = healthAfter({ ...WELL, passwordWorked: true }, 'login_refused', NOW, 5000);
    expect(health).toMatchObject({ quarantineReason: 'login_refused', disabledReason: null });
  });

  test("a refused password disables the proxy, and does not replace the operator's block", () => {
    expect(healthAfter(WELL, 'login_refused', NOW, 5000).disabledReason).toBe('credentials');
    expect(healthAfter({ ...WELL, disabledReason: 'operator' }, 'login_refused', NOW, 5000).disabledReason).toBe(
      'operator',
    );
  });
});

test.each([
  [{}, { more: true }],
  [{ hasNextPage: false }, { more: false, incomplete: null }],
  [{ hasOtherCities: true }, { more: false, incomplete: null }],
  [
    { hasNextPage: false, statedTotal: 130 },
    { more: false, incomplete: 'shortfall' },
  ],
  [{ fresh: 0 }, { more: false, incomplete: 'nothing_new' }],
  [{ page: 10 }, { more: false, incomplete: 'max_pages' }],
  [
    { page: 10, hasNextPage: false },
    { more: false, incomplete: null },
  ],
])('paging with %j gives %j', (change, step) => {
  const search = {
    page: 2,
    maxPages: 10,
    hasNextPage: true,
    hasOtherCities: false,
    found: 100,
    fresh: 50,
    statedTotal: null,
  };
  expect(pagingStep({ ...search, ...change })).toEqual(step);
});

test.each([
  ['fills the catalog workers', { searching: 4 }, 6],
  ['stops at a full buffer', { awaitingCards: 5, dueCards: 40 }, 0],
  ['goes past it when many card workers would run dry', { awaitingCards: 20, dueCards: 90, card: 80 }, 10],
  ['does not when they are dry because validation has stopped', { awaitingAppraisal: 5 }, 0],
  ['admits nothing without catalog workers', { catalog: 0 }, 0],
])('admission %s', (_name, change, searches) => {
  const backlog = { searching: 0, awaitingAppraisal: 0, awaitingCards: 0, dueCards: 0, ...change };
  expect(roomFor(backlog, { catalog: 10, validation: 2, card: 10, ...change }, 5).searches).toBe(searches);
});

test('the LLM stage pauses at the third error in a row, and at once for a bad key or a 429', () => {
  const next = (gate, trouble) => reviewGateAfter(gate, trouble, NOW, 5000);
  const error = (gate) => next(gate, { kind: 'error', detail: 'HTTP 500' });
  expect(error(error(OPEN_REVIEW_GATE)).pausedUntil).toBeNull();
  expect(error(error(error(OPEN_REVIEW_GATE))).pausedUntil - NOW).toBe(60_000);
  expect(next(OPEN_REVIEW_GATE, { kind: 'misconfigured', detail: 'key' }).needsPerson).toBe(true);
  expect(next(OPEN_REVIEW_GATE, { kind: 'rate_limited', waitMs: 3000 })).toMatchObject({
    errors: 0,
    pausedUntil: new Date(+NOW + 3000),
  });
});
