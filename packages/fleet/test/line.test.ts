import { expect, test } from 'vitest';

import { createLine } from '../src/site/line.ts';

const lineOf = (ask) => createLine({ ask, giveBack: async () => {}, onWait() {}, timeoutMs: 60_000 });

test('the most urgent waiter is served first, and equals in order', async () => {
  let granted = 0;
  const line = lineOf(async () => ({ leaseId: ++granted }));
  const turns = await Promise.all([4, 3, 1, 3].map((priority) => line.take(priority, [])));
  expect(turns.map(({ leaseId }) => leaseId)).toEqual([4, 2, 1, 3]);
});

test('while more urgent work is open anywhere, the less urgent waiters leave at once', async () => {
  const line = lineOf(async (priority) => (priority > 2 ? { waitingFor: 'priority' } : { leaseId: '1' }));
  expect(await Promise.all([3, 2, 4].map((priority) => line.take(priority, [])))).toEqual([
    { waitingFor: 'priority' },
    { leaseId: '1' },
    { waitingFor: 'priority' },
  ]);
});
