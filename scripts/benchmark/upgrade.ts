import { figuresOf } from './child.ts';
import type { Bench } from './options.ts';
import { figure, table } from './table.ts';
import type { UpgradeFigures } from './upgrade-run.ts';

export function upgrade({ quick, signal }: Bench): Promise<UpgradeFigures> {
  const size = quick ? 2000 : 30_000;
  console.error(`Filling a database of the first release with ${figure(size)} articulums, and upgrading it…`);
  return figuresOf('upgrade-run', size, signal);
}

export function describeUpgrade(figures: UpgradeFigures): string {
  const { listings, cards, seconds, cpuSeconds, beforeMb, afterMb, copiedKb, addedKb } = figures;
  return [
    `${figure(listings)} listings and ${figure(cards)} cards were upgraded in ${figure(seconds)} s (${figure(cpuSeconds)} s of CPU), ` +
      `from ${figure(beforeMb)} MB to ${figure(afterMb)} MB.`,
    table(
      ['Reparse', 'KB added a number', 'Share of a copy'],
      [
        ["The first release's copy of a run", figure(copiedKb, 1), ''],
        ...addedKb.map((kb, day) => [`Day ${day + 1}`, figure(kb, 1), `${figure((100 * kb) / copiedKb)}%`]),
      ],
    ),
  ].join('\n\n');
}
