import { expect, onTestFinished, test, vi } from 'vitest';

import { Deadline } from '../src/deadline.ts';

test("a wait for the pace uses none of a page's time", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const expire = vi.fn();
  const deadline = new Deadline(1000, expire);
  await vi.advanceTimersByTimeAsync(400);
  void deadline.notCounting(new Promise((resolve) => setTimeout(resolve, 60_000)));
  await vi.advanceTimersByTimeAsync(60_599);
  expect([deadline.until(1), expire.mock.calls.length]).toEqual([1, 0]);
  await vi.advanceTimersByTimeAsync(1);
  expect(expire).toHaveBeenCalledOnce();
});
