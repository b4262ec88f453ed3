import { expect, it } from 'vitest';

import { countStates, expectedPace, secondsLeft } from '../src/index.ts';

const GUESSES = { full: 5, reparse: 4, refilter: 0 };

function running(kind, tallies, more = {}) {
  const counts = countStates(tallies);
  return { id: '1', rank: 3, status: 'running', expectedRequests: counts.total * GUESSES[kind], ...counts, ...more };
}

it('counts the runs that go first whole, and those of its own priority turn for turn', () => {
  const small = running('full', { NEW: 2 });
  const beside = (more) => secondsLeft(small, 60, [small, running('full', { NEW: 30_000 }, { id: '2', ...more })]);
  expect([{ rank: 4 }, { rank: 3 }, { rank: 2 }, { rank: 2, status: 'paused' }].map(beside)).toEqual([
    10, 20, 150_010, 10,
  ]);
});

it.each([
  ['a new run by the guess', 'full', { NEW: 200 }, 1000],
  ['a run by its own figures', 'full', { NEW: 100, DONE: 97, pages: 100, success: 185 }, 300],
  ['a new reparse without the cards that it carries over', 'reparse', { NEW: 200, success: 90, carried: 90 }, 800],
  ['a refilter that has lacked no card', 'refilter', { NEW: 100, DONE: 100, success: 400, carried: 400 }, 0],
  ['a list of item ids by its cards', 'reparse', { pending: 30, success: 500 }, 30],
])('counts the requests left of %s', (_, kind, tallies, requests) => {
  expect(secondsLeft(running(kind, tallies), 60)).toBe(requests);
});

it.each([
  ['the observed pace', {}, 40],
  ['no more than the limit, whatever went before', { observed: 1100 }, 60],
  ['the limit while the run is young', { ageMs: 5000 }, 60],
  ['the limit while the fleet is held', { held: true }, 60],
  ['the observed pace when there is no limit', { limit: null, ageMs: 0 }, 40],
  ['nothing before the first request when there is no limit', { limit: null, observed: 0 }, null],
])('expects %s', (_, change, pace) => {
  expect(expectedPace({ limit: 60, observed: 40, held: false, ageMs: 600_000, ...change })).toBe(pace);
});
