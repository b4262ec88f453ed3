import { describe, expect, it } from 'vitest';

import { DIGEST_ROWS, digestsOf, followEpisodes, NO_EPISODES, setbackOf } from '../src/index.ts';

describe('a digest', () => {
  const steady = { articulum: 'A', brand: null, price: 1000, toldPrice: 1000, undercut: false, undercutTold: false };
  const digests = (...rows) =>
    digestsOf(
      { id: '1' },
      rows.map((row) => ({ ...steady, ...row })),
      10,
    );
  const undercut = { ownPrice: 980, marketPrice: 970, undercut: true };

  it.each([
    ['a rise over the threshold', { price: 1101 }, ['prices.changed']],
    ['a move of just the threshold', { price: 900 }, []],
    ['a first offer', { toldPrice: null }, ['prices.changed']],
    ['an unconfirmed price', { price: null }, []],
    ['a rival below the dealer', undercut, ['own.undercut']],
    ['a rival who was told of already', { ...undercut, undercutTold: true }, []],
  ])('for %s', (_, row, types) => {
    expect(digests(row).map(({ type }) => type)).toEqual(types);
  });

  it('is one event with the largest first, however many parts moved', () => {
    const many = Array.from({ length: 5000 }, () => ({ price: 1200 }));
    const [{ data }, ...others] = digests({ toldPrice: null }, ...many, { price: 400 }, { price: 1500 });
    expect([data.total, data.changes.length, others]).toEqual([5003, DIGEST_ROWS, []]);
    expect(data.changes.slice(0, 3).map(({ percent }) => percent)).toEqual([-60, 50, 20]);
  });
});

describe('an episode', () => {
  const captcha = [{ reason: 'exits_resting', text: 'x', path: '/challenges', needsPerson: true }];
  /** Each sight is a second, the count of work done, and the holds. */
  function told(sights, working = () => true) {
    let episodes = NO_EPISODES;
    return sights.flatMap(([second, steps, holds = []]) => {
      const sight = { now: second * 1000, working: working(second), steps: { 1: steps }, open: ['1'], holds };
      const next = followEpisodes(episodes, sight, { stallMs: 10_000, quietMs: 5000, gapMs: 60_000 });
      episodes = next.episodes;
      return next.events.map(({ type }) => `${second} ${type}`);
    });
  }

  it('is told once, though its hold lifts at each new try', () => {
    const sights = [
      [1, 0],
      [2, 1, captcha],
      [3, 1],
      [9, 1],
      [10, 1, captcha],
      [12, 1, captcha],
      [30, 1, captcha],
      [31, 2],
      [32, 3],
    ];
    expect(told(sights)).toEqual(['2 person.needed', '12 fleet.stalled', '31 fleet.resumed']);
  });

  it('is a new one after work has gone on', () => {
    expect(
      told([
        [1, 0, captcha],
        [2, 1],
        [8, 2],
        [9, 2, captcha],
      ]),
    ).toEqual(['1 person.needed', '9 person.needed']);
  });

  it('is still told after the clock was set back', () => {
    expect(
      told([
        [5000, 0],
        [1, 0],
        [12, 0],
      ]),
    ).toEqual(['12 fleet.stalled']);
  });

  it('is not begun by a sleeping machine or a paused run', () => {
    expect(
      told([
        [1, 0],
        [5000, 0],
        [5001, 1],
      ]),
    ).toEqual([]);
    expect(
      told(
        [
          [1, 0],
          [20, 0],
          [40, 0],
          [41, 0],
        ],
        (second) => second < 2 || second > 40,
      ),
    ).toEqual([]);
  });
});

it.each([
  [{ kind: 'throttled', waitMs: 7000 }, 5, { step: 'postpone', recipientWaitMs: 7000 }],
  [{ kind: 'unavailable' }, 2, { step: 'retry', recipientWaitMs: 20_000 }],
  [{ kind: 'unavailable' }, 5, { step: 'give_up', recipientWaitMs: 300_000 }],
  [{ kind: 'refused' }, 0, { step: 'give_up', recipientWaitMs: 300_000 }],
  [{ kind: 'refused' }, 20, { recipientWaitMs: 86_400_000 }],
  [{ kind: 'banned' }, 0, { recipientWaitMs: 21_600_000, isAsked: true, isLost: false }],
  [{ kind: 'banned' }, 2, { recipientWaitMs: 86_400_000, isLost: true }],
  [{ kind: 'gone' }, 0, { step: 'give_up', isAsked: true, recipientWaitMs: 36_500 * 86_400_000 }],
  [{ kind: 'rejected' }, 14, { isLost: true }],
  [{ kind: 'rejected' }, 5, { step: 'give_up', recipientWaitMs: 0, messageWaitMs: 300_000 }],
])('a delivery that meets %j after %d attempts is set back as it should be', (failure, spent, setback) => {
  expect(setbackOf(failure, spent, 5000)).toMatchObject(setback);
});
