import { durationOf, failuresOf, type FleetStatus } from '@zamer/domain';
import { message } from '@zamer/messages';

import { drawLine, figure, holdText, say, words } from '../terminal.ts';

const BAR_WIDTH = 20;
const FIRST_PLAIN_MS = 2000;
const LAST_PLAIN_MS = 60_000;

type Progress = NonNullable<FleetStatus['run']>;

/** A run of item ids alone has only cards to count. */
function shareOf({ finished, total, cards }: Progress): [number, number] {
  const read = cards.success + cards.unavailable + cards.error;
  return total > 0 ? [finished, total] : [read, read + cards.pending];
}

function progressText({ pace, holds }: FleetStatus, run: Progress): string {
  const [done, total] = shareOf(run);
  const head = `${figure(done)}/${figure(total)}`;
  const [hold] = run.status === 'finished' ? [] : holds;
  if (hold)
    return words(
      message(hold.needsPerson ? 'progress.needs_you' : 'progress.waiting', { done: head, hold: holdText(hold) }),
    );
  const parts = [
    head,
    run.secondsLeft ? message('progress.left', { time: durationOf(run.secondsLeft) }) : null,
    message('progress.cards', { n: run.cards.success + run.cards.unavailable }),
    failuresOf(run) > 0 ? message('progress.failed', { n: failuresOf(run) }) : null,
    pace.observed > 0
      ? message('progress.pace', { n: Math.round(pace.observed), slowed: String(pace.throttled) })
      : null,
  ];
  return parts.flatMap((part) => (part === null ? [] : words(part))).join(', ');
}

/** A bar on a terminal. Elsewhere plain lines, further apart as the run goes on, and at once when a new hold begins. */
export function createProgress(): (status: FleetStatus) => void {
  let lastHold: string | undefined;
  let nextLineAt = 0;
  let gapMs = FIRST_PLAIN_MS;
  return (status) => {
    const { run } = status;
    if (!run) return;
    const text = progressText(status, run);
    // One reason covers a block and a captcha, of which only the second calls for a person.
    const hold = status.holds[0] && `${status.holds[0].reason} ${status.holds[0].needsPerson}`;
    const newHold = hold !== undefined && hold !== lastHold;
    lastHold = hold;
    const finished = run.status === 'finished';
    if (process.stderr.isTTY) {
      const [done, total] = shareOf(run);
      const bar = '█'.repeat(Math.floor((BAR_WIDTH * done) / Math.max(total, 1))).padEnd(BAR_WIDTH, '░');
      // The bar's line is cut at the window's edge, so a reason is also written out in full, once.
      if (newHold) say(text);
      (finished ? say : drawLine)(`${bar} ${text}`);
    } else if (newHold || finished || performance.now() >= nextLineAt) {
      say(text);
      nextLineAt = performance.now() + gapMs;
      gapMs = Math.min(gapMs * 1.5, LAST_PLAIN_MS);
    }
  };
}
