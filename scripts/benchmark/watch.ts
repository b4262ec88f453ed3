import { figuresOf } from './child.ts';
import type { GrowthFigures } from './growth-run.ts';
import type { Bench } from './options.ts';
import { figure, table, verdict } from './table.ts';
import type { WatchFigures } from './watch-run.ts';

export async function watching({ quick, signal }: Bench) {
  const simulated = await figuresOf<WatchFigures>('watch-run', quick ? 300 : 3000, signal);
  return { ...simulated, growth: await figuresOf<GrowthFigures>('growth-run', quick ? 20 : 100, signal) };
}

const percent = (share: number) => `${figure(100 * share, 1)}%`;

function describeClimate(climate: WatchFigures['climates'][number]): string {
  const { planner, told, rotation, oneList, splitLists } = climate;
  const rows = [
    ['Watching', planner],
    ['Watching, told the true rates', told],
    ['Rotation', rotation],
    ...[oneList, splitLists].flatMap((rival) => Object.values(rival).map((each) => [each?.name, each] as const)),
  ] as const;
  const half = (what: string, { sameAccuracy }: typeof oneList) => {
    const share = planner.requestsADay / (sameAccuracy?.requestsADay ?? Infinity);
    return `Requests, as a share of the cheapest ${what} that is as accurate: ${percent(share)}. At most half: ${verdict(share <= 0.5)}.`;
  };
  return [
    table(
      [climate.name, 'Requests a day', 'Right, by roubles', 'Right, by parts'],
      rows.flatMap(([name, row]) =>
        row ? [[name!, figure(row.requestsADay), percent(row.accuracy), percent(row.unweighted)]] : [],
      ),
    ),
    '',
    ...(climate.skewed
      ? [half('schedule', oneList), half('set of schedules', splitLists)]
      : [`No worse than rotation: ${verdict(planner.accuracy >= rotation.accuracy)}.`]),
    `Requests for a refreshed price: ${figure(planner.requestsALook, 2)}. At most 1.5: ${verdict(planner.requestsALook <= 1.5)}.`,
    `Demand was known on ${percent(planner.demandKnown)} of the days of the parts that matter.`,
  ].join('\n');
}

export const describeWatching = ({
  parts,
  days,
  climates,
  planning,
  growth,
}: Awaited<ReturnType<typeof watching>>): string =>
  [
    `${figure(parts)} parts for ${days} days, on made-up markets.`,
    ...climates.map(describeClimate),
    `Planning ${figure(planning.parts)} parts took ${figure(planning.cpuSeconds, 1)} s of CPU.`,
    `The database grew by ${figure(growth.bytes / growth.looks / 1000, 1)} kB a look, over ${growth.looks} looks and ${growth.requests} requests.`,
  ].join('\n\n');
