import { describe, expect, test } from 'vitest';

import { consequencesOf } from '../../src/index.ts';

const NOW = new Date('2026-01-01T00:00:00Z');
const OPEN = { throttle: null, pausedUntil: null, pauseReason: null, onTrial: false, epoch: 0, memory: {} };
const WELL = { strikes: 0, quarantines: 0, quarantineReason: null, quarantinedUntil: null, disabledReason: null };

/** Plays replies in order, each for a new address, and gives what each one changed. */
function play(exits, replies) {
  let gate = OPEN;
  const health = Object.fromEntries(exits.map((id) => [id, WELL]));
  return replies.map(([exitId, outcome, more = {}], index) => {
    const reply = { outcome, exitId, suspect: false, purpose: 'search', url: `/${index}`, epoch: gate.epoch };
    const consequences = consequencesOf(
      { ...reply, detail: 'why', retryAfterMs: null, ...more },
      {
        now: NOW,
        baseMs: 5000,
        configuredPace: 60,
        observedPace: 60,
        gate,
        health: health[exitId],
        exitsAtWork: exits.filter((id) => !health[id].quarantinedUntil),
        othersLoaded: false,
        failsAlone: false,
        ...more,
      },
    );
    gate = consequences.gate;
    health[exitId] = consequences.health ?? health[exitId];
    return consequences;
  });
}

const THREE = ['a', 'b', 'c'];
const everyExit = (outcome) => THREE.map((id) => [id, outcome]);

describe('when every exit fails alike', () => {
  test.each([
    ['server_error', 'site_error'],
    ['timeout', 'unreachable'],
    ['soft_block', 'blocked'],
    ['blocked', 'blocked'],
    ['limited_block', 'rate_limited'],
  ])('with %s, the fleet pauses as %s, the exits are released, and later tries blame none', (outcome, pauseReason) => {
    const changes = play(THREE, [...everyExit(outcome), ['a', outcome]]);
    expect(changes[2]).toMatchObject({ gate: { pauseReason }, health: null, release: { exitIds: ['a', 'b'] } });
    expect(changes[3]).toMatchObject({ gate: { pauseReason }, health: null, release: null });
    expect(changes.map(({ effects }) => effects.job)).not.toContain('spend_attempt');
  });

  test('with a captcha, each still waits for its person', () => {
    const changes = play(THREE, everyExit('challenge'));
    expect(changes.map(({ health }) => health.quarantineReason)).toEqual(['challenge', 'challenge', 'challenge']);
  });

  test('at one address only, the site is not blamed', () => {
    const replies = THREE.map((id) => [id, 'server_error', { url: '/bad' }]);
    expect(play(THREE, replies).at(-1).gate.pauseReason).toBeNull();
  });

  test("with a 503, the pause keeps to the site's Retry-After", () => {
    const replies = THREE.map((id) => [id, 'server_error', { retryAfterMs: 600_000 }]);
    expect(play(THREE, replies).at(-1).gate.pausedUntil - NOW).toBe(600_000);
  });
});

describe('an exit that fails alone', () => {
  test.each(['server_error', 'unrecognised', 'soft_block'])('with %s rests, while the fleet goes on', (outcome) => {
    const changes = play(THREE, Array(3).fill(['a', outcome, { failsAlone: true }]));
    expect(changes[2]).toMatchObject({ gate: { pauseReason: null }, health: { quarantines: 1 }, countsAsBad: true });
    expect(changes[2].effects.job).toBe('miss');
  });

  test('with the block page under 429 rests, and holds the fleet only the first time', () => {
    const [first, , again] = play(THREE, [
      ['a', 'limited_block'],
      ['b', 'read'],
      ['a', 'limited_block', { failsAlone: true }],
    ]);
    expect(first).toMatchObject({
      gate: { pauseReason: 'rate_limited', throttle: 30 },
      health: { quarantineReason: 'blocked' },
    });
    expect(again).toMatchObject({ gate: { pauseReason: null, epoch: 1 }, health: { quarantineReason: 'blocked' } });
  });

  test('is found out after a limit on the whole site, though it always answers first', () => {
    const replies = [
      ...everyExit('limited_block'),
      ['a', 'limited_block'],
      ['b', 'read', { epoch: 3 }],
      ['a', 'limited_block'],
    ];
    expect(play(THREE, replies).at(-1).health.quarantineReason).toBe('blocked');
  });
});

test('an only exit takes the block page under 429 for a plain limit, and rests after any other block', () => {
  expect(play(['a'], [['a', 'limited_block']])).toMatchObject([
    { health: null, gate: { pauseReason: 'rate_limited' } },
  ]);
  expect(play(['a'], Array(2).fill(['a', 'soft_block']))).toMatchObject([
    { health: { quarantineReason: 'blocked' }, gate: { pauseReason: null } },
    { health: { quarantineReason: 'blocked' }, gate: { pauseReason: 'blocked' } },
  ]);
});

test('a crowd of blocked exits in a large pool is rested one by one', () => {
  const pool = Array.from({ length: 30 }, (_, index) => String(index));
  const changes = play(
    pool,
    pool.slice(0, 25).map((id) => [id, 'blocked']),
  );
  expect(changes.filter(({ health, release }) => health === null || release !== null)).toEqual([]);
});
