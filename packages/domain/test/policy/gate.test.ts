import fc from 'fast-check';
import { describe, expect, test } from 'vitest';

import { gateAfter, isCalm } from '../../src/index.ts';

const NOW = new Date('2026-01-01T00:00:00Z');
const OPEN = { throttle: null, pausedUntil: null, pauseReason: null, onTrial: false, epoch: 0, memory: {} };
const FACTS = {
  now: NOW,
  baseMs: 5000,
  configuredPace: 60,
  observedPace: 60,
  exitsAtWork: Array.from({ length: 10 }, (_, id) => String(id)),
  othersLoaded: false,
};

function after(gate, signal, event = {}, facts = {}) {
  const plain = { purpose: 'search', url: '/a', exitId: '1', epoch: gate.epoch, detail: 'why', retryAfterMs: null };
  return gateAfter(gate, { ...plain, signals: [signal].flat(), ...event }, { ...FACTS, ...facts });
}
const times = (count, gate, step) => Array.from({ length: count }).reduce((last, _, index) => step(last, index), gate);
const pauseSeconds = (gate) => (gate.pausedUntil - NOW) / 1000;

describe('a 429', () => {
  test('holds for Retry-After, or a minute, and halves the pace', () => {
    expect(after(OPEN, 'limited', { retryAfterMs: 7000 })).toMatchObject({ throttle: 30, pauseReason: 'rate_limited' });
    expect(pauseSeconds(after(OPEN, 'limited', { retryAfterMs: 7000 }))).toBe(7);
    expect(pauseSeconds(after(OPEN, 'limited'))).toBe(60);
  });

  test('halves once a pause, however many requests were in flight, though a longer Retry-After still counts', () => {
    const gate = times(10, OPEN, (last, index) => after(last, 'limited', { epoch: 0, retryAfterMs: index * 1000 }));
    expect([gate.throttle, pauseSeconds(gate)]).toEqual([30, 9]);
    expect(after(gate, 'limited').throttle).toBe(15);
  });

  test('halves the observed rate where the pace is unlimited, or was never reached', () => {
    expect(after(OPEN, 'limited', {}, { configuredPace: 0, observedPace: 900 }).throttle).toBe(450);
    expect(after(OPEN, 'limited', {}, { observedPace: 10 }).throttle).toBe(5);
  });

  test('on a trial is named as the reason, so that no command takes the pause for one of our own', () => {
    const gate = after(after(OPEN, 'unreachable'), 'limited', { retryAfterMs: 3_600_000 });
    expect(gate).toMatchObject({ pauseReason: 'rate_limited', memory: { limitedUntil: '2026-01-01T01:00:00.000Z' } });
  });

  test('is recovered from gradually', () => {
    const slowed = after(OPEN, 'limited');
    expect(after(slowed, 'read').throttle).toBeCloseTo(31.2);
    expect(times(20, slowed, (last) => after(last, 'read')).throttle).toBeCloseTo(54);
    expect(isCalm(times(26, slowed, (last) => after(last, 'read')))).toBe(true);
  });
});

describe('the breaker', () => {
  const tripped = times(6, OPEN, (last) => after(last, 'blocked'));

  test('trips when blocks dominate, and not on every third request', () => {
    expect(tripped).toMatchObject({ pauseReason: 'blocked', onTrial: true, memory: { trippedBy: '/a' } });
    expect(times(60, OPEN, (last, index) => after(last, index % 3 ? 'read' : 'blocked')).epoch).toBe(0);
  });

  test('waits longer after each failed try, up to half an hour', () => {
    const waits = [0, 1, 2, 9].map((tries) => pauseSeconds(times(tries, tripped, (last) => after(last, 'blocked'))));
    expect(waits).toEqual([60, 120, 240, 1800]);
  });

  test('opens on an answered try, but not on an answer to a request from before the pause', () => {
    expect(isCalm(after(tripped, 'read'))).toBe(true);
    expect(after(tripped, 'read', { epoch: 0 })).toEqual(tripped);
  });
});

describe('unrecognised pages', () => {
  const unrecognised = (gate, purpose, url) => after(gate, 'unrecognised', { purpose, url });

  test('pause the fleet when many come in a row, unless they are one bad URL', () => {
    expect(times(5, OPEN, (last, i) => unrecognised(last, 'search', `/${i}`)).pauseReason).toBe('markup');
    expect(times(20, OPEN, (last) => unrecognised(last, 'search', '/same')).pauseReason).toBeNull();
  });

  test('are noticed among cards while searches still read', () => {
    const gate = times(5, OPEN, (last, i) => unrecognised(after(last, 'read'), 'card', `/${i}`));
    expect(gate.pauseReason).toBe('markup');
    expect(after(gate, 'answered').pauseReason).toBe('markup');
  });
});

describe('silence', () => {
  const silence = (gate, index, facts = {}) =>
    after(gate, 'unanswered', { url: `/${index}`, exitId: String(index) }, facts);

  test('through every exit alike means that the site is unreachable', () => {
    expect(times(4, OPEN, silence).pauseReason).toBeNull();
    expect(times(5, OPEN, silence).pauseReason).toBe('unreachable');
  });

  test('means nothing about the site while other requests load, or from one URL', () => {
    expect(times(9, OPEN, (last, i) => silence(last, i, { othersLoaded: true }))).toEqual(OPEN);
    expect(times(9, OPEN, (last) => silence(last, 1, { exitsAtWork: ['1'] })).pauseReason).toBeNull();
  });
});

test('whatever happened, a pause has a reason and a time, and good answers bring the gate back to calm', () => {
  const signals = fc.constantFrom(
    'read',
    'answered',
    'unrecognised',
    'limited',
    'blocked',
    'challenged',
    'limited_block',
    'site_error',
    'unanswered',
    'unreachable',
  );
  const event = fc.record({
    purpose: fc.constantFrom('search', 'card'),
    url: fc.string(),
    exitId: fc.string(),
  });
  fc.assert(
    fc.property(fc.array(fc.tuple(signals, event), { maxLength: 60 }), (history) => {
      const gate = history.reduce((last, [signal, each]) => after(last, signal, each), OPEN);
      expect(gate.pauseReason === null).toBe(gate.pausedUntil === null);
      expect(isCalm(times(70, gate, (last, i) => after(last, 'read', { purpose: i % 2 ? 'card' : 'search' })))).toBe(
        true,
      );
    }),
    { seed: 1 },
  );
});
