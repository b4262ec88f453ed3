import { describe, expect, test } from 'vitest';

import { effectsOf, outcomeOf } from '../../src/index.ts';

const answer = (page, status = 200) => ({ kind: 'answer', page, status });
const fault = (name) => ({ kind: 'fault', fault: name, detail: '' });
const card = (itemId) => ({ kind: 'card', card: { itemId } });
const SEARCH = { kind: 'search' };
const CARD = { kind: 'card', itemId: '7' };

// What came back, for which request; then its effect on the job, the exit and the gate, and whether the page is kept.
const CASES = [
  ['a catalog', answer({ kind: 'catalog' }), SEARCH, 'save', 'success', ['read'], false],
  ['an empty result', answer({ kind: 'empty' }), SEARCH, 'save', 'success', ['read'], false],
  ['a card', answer(card('7')), CARD, 'save', 'success', ['read'], false],
  ['a removed card', answer({ kind: 'removed' }, 404), CARD, 'save', 'success', ['read'], false],
  ['a search that is 404', answer({ kind: 'removed' }, 404), SEARCH, 'spend_attempt', 'doubt', ['unrecognised'], true],
  ['a redirect stub', answer({ kind: 'redirect' }), SEARCH, 'follow', 'success', ['answered'], false],
  ['a card with another id', answer(card('8')), CARD, 'spend_attempt', 'doubt', ['unrecognised'], true],
  ['a catalog for a card', answer({ kind: 'catalog' }), CARD, 'spend_attempt', 'doubt', ['unrecognised'], true],
  ['a card for a search', answer(card('7')), SEARCH, 'spend_attempt', 'doubt', ['unrecognised'], true],
  ['an unknown page', answer({ kind: 'unknown' }), SEARCH, 'spend_attempt', 'doubt', ['unrecognised'], true],
  ['a 5xx', answer({ kind: 'server_error' }, 502), CARD, 'miss', 'strike', ['site_error'], false],
  ['a soft block', answer({ kind: 'soft_block' }), CARD, 'miss', 'blocked', ['blocked'], false],
  ['a 429', answer({ kind: 'rate_limited' }, 429), SEARCH, 'postpone', 'neutral', ['limited'], false],
  [
    'a block page under 429',
    answer({ kind: 'blocked' }, 429),
    SEARCH,
    'postpone',
    'blocked',
    ['limited_block', 'limited'],
    false,
  ],
  ['a block', answer({ kind: 'blocked' }, 403), SEARCH, 'miss', 'blocked', ['blocked'], false],
  ['a script check that stays', answer({ kind: 'challenge' }, 439), SEARCH, 'miss', 'challenge', ['challenged'], true],
  [
    'a captcha under 429',
    answer({ kind: 'challenge' }, 429),
    CARD,
    'miss',
    'challenge',
    ['limited', 'challenged'],
    true,
  ],
  ['a 407', fault('proxy_auth'), SEARCH, 'postpone', 'login_refused', [], false],
  ['a refused proxy', fault('proxy_refused'), SEARCH, 'postpone', 'unreachable', ['unanswered'], false],
  ['a failed tunnel', fault('tunnel_failed'), SEARCH, 'miss', 'unreachable', ['unanswered'], false],
  ['a reset', fault('reset'), SEARCH, 'miss', 'strike', ['unanswered'], false],
  ['a timeout', fault('timeout'), CARD, 'miss', 'strike', ['unanswered'], false],
  ['an unreachable site', fault('site_unreachable'), SEARCH, 'postpone', 'neutral', ['unreachable'], false],
  ['a redirect loop', fault('bad_response'), CARD, 'spend_attempt', 'doubt', ['unrecognised'], false],
  ['a dead browser', fault('browser_failed'), CARD, 'miss', 'doubt', [], false],
  ['a cancelled request', fault('cancelled'), CARD, 'postpone', 'neutral', [], false],
];

describe('the outcome table', () => {
  test.each(CASES)('%s', (_name, result, purpose, job, exit, gate, incident) => {
    expect(effectsOf(outcomeOf(result, purpose))).toEqual({ job, exit, gate, incident });
  });

  test.each(CASES.filter(([, , , job]) => job === 'miss'))(
    'for a suspect URL, %s spends an attempt and blames no exit',
    (_name, result, purpose) => {
      const { job, exit, gate } = effectsOf(outcomeOf(result, purpose), { suspect: true });
      expect({ job, exit, gate }).toEqual({
        job: 'spend_attempt',
        exit: 'doubt',
        gate: result.status === 429 ? ['limited'] : [],
      });
    },
  );

  test.each(CASES.filter(([, , , job]) => job !== 'miss'))(
    'suspicion changes nothing about %s',
    (_name, result, purpose) => {
      const outcome = outcomeOf(result, purpose);
      expect(effectsOf(outcome, { suspect: true })).toEqual(effectsOf(outcome));
    },
  );
});
