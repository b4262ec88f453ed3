import { type FleetStatus, formatDuration } from '@zamer/domain';

import { count, drawLine, figure, holdText, say } from '../terminal.ts';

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
  if (holds[0]) return `${head}, waiting: ${holdText(holds[0])}`;
  const failed = run.states.FAILED + run.cards.error;
  return [
    head,
    run.secondsLeft ? `about ${formatDuration(run.secondsLeft)} left` : '',
    count(run.cards.success + run.cards.unavailable, 'card'),
    failed > 0 ? `${figure(failed)} failed` : '',
    pace.observed > 0
      ? `${figure(Math.round(pace.observed))} requests/min${pace.throttled ? ' (slowed by the site)' : ''}`
      : '',
  ]
    .filter(Boolean)
    .join(', ');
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
    const hold = status.holds[0]?.reason;
    const newHold = hold !== undefined && hold !== lastHold;
    lastHold = hold;
    const finished = run.status === 'finished';
    if (process.stderr.isTTY) {
      const [done, total] = shareOf(run);
      const bar = '█'.repeat(Math.floor((BAR_WIDTH * done) / Math.max(total, 1))).padEnd(BAR_WIDTH, '░');
      // The bar's line is cut at the window's edge, so a reason is also written out in full, once.
      if (newHold) say(text);
      (finished ? say : drawLine)(`${bar} ${text}`);
    } else if (newHold || finished || Date.now() >= nextLineAt) {
      say(text);
      nextLineAt = Date.now() + gapMs;
      gapMs = Math.min(gapMs * 1.5, LAST_PLAIN_MS);
    }
  };
}
