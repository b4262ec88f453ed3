import { figuresOf } from './child.mjs';
import { figure, table } from './table.mjs';

export function large({ quick, largeRunPath, signal }) {
  const size = quick ? 3000 : 30_000;
  console.error(`Filling a run of ${figure(size)} articulums, and reading it beside another…`);
  return figuresOf(largeRunPath, size, signal);
}

export function describeLarge({ size, listings, cards, pages, exports }) {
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
