import { figuresOf } from './child.ts';
import type { LargeFigures } from './large-run.ts';
import type { Bench } from './options.ts';
import { figure, table } from './table.ts';

export function large({ quick, signal }: Bench): Promise<LargeFigures> {
  const size = quick ? 3000 : 30_000;
  console.error(`Filling a run of ${figure(size)} articulums, and reading it beside another…`);
  return figuresOf('large-run', size, signal);
}

export function describeLarge({ size, listings, cards, pages, exports }: LargeFigures): string {
  return [
    `${figure(size)} articulums, ${figure(listings)} listings and ${figure(cards)} cards.`,
    table(
      ['Page', 'Median ms', 'Slowest ms'],
      pages.map(({ name, medianMs, slowestMs }) => [name, figure(medianMs), figure(slowestMs)]),
    ),
    table(
      ['Export', 'Seconds', 'File MB', 'Peak MB', 'Pages a second meanwhile', 'Longest wait for a page, ms'],
      exports.map(({ name, seconds, fileMb, peakMb, pagesPerSecond, longestGapMs }) => [
        name,
        figure(seconds),
        figure(fileMb),
        figure(peakMb),
        figure(pagesPerSecond, 1),
        figure(longestGapMs),
      ]),
    ),
  ].join('\n\n');
}
