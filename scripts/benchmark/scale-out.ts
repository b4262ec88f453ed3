import type { PageRequest, Profile, SandboxOptions } from '@zamer/sandbox';

import { CARD_FIELDS, checkListings, checkRequests } from './checks.ts';
import { Fleet } from './fleet.ts';
import type { Bench } from './options.ts';
import { partNumbers } from './part-numbers.ts';
import { onStage } from './stage.ts';
import { figure, table, verdict } from './table.ts';

const SET = ['catalog', 'validation', 'card'];
const ZAMER = { name: 'zamer', reads: 'searchesAndCards', fields: CARD_FIELDS } as const;
const SETS = [1, 4];
const TARGET = 3.5;
const LATENCY_MS = 500;
const PAGES_PER_NUMBER = 4;
/** Browsers start during the first pages, and the last ones leave workers idle. */
const EDGE_SHARE = 0.2;

/** The seed's own stock, and whatever the seed, a search of three pages and a card that two numbers share. */
function siteFor([long = '', sharing = '']: string[]): SandboxOptions {
  const forced: Record<string, Profile> = {
    [long]: { genuine: 3, used: 60, aftermarket: 45 },
    [sharing]: { genuine: 3, usedOnCard: 1 },
  };
  return { weight: 'light', latencyMs: LATENCY_MS, stock: (number) => forced[number], shared: [[long, sharing]] };
}

function throughput(requests: PageRequest[]) {
  const times = requests.map(({ time }) => time / 1000);
  const edge = Math.floor(times.length * EDGE_SHARE);
  const steady = times.slice(edge, times.length - edge);
  const rate = (some: number[]) => (some.length - 1) / (some.at(-1)! - some[0]!);
  return { pagesPerSecond: rate(steady), wholeRunPagesPerSecond: rate(times) };
}

function measureSets(bench: Bench, sets: number, list: string[]) {
  console.error(`Sets of workers: ${sets}, on ${list.length} numbers…`);
  // An exit serves one page at a time, so both fleets get one for each browser worker of the larger.
  return onStage(bench, { site: siteFor(list), proxyCount: 2 * Math.max(...SETS) }, async (stage) => {
    const fleet = new Fleet(stage, { TOTAL_VALIDATION_WORKERS: '1' });
    await fleet.startWorkers(['proxy']);
    await fleet.startWorkers(Array.from({ length: sets }, () => SET).flat());
    await fleet.workThrough(list);
    return {
      sets,
      ...throughput(stage.sandbox.requests),
      requests: checkRequests(ZAMER, stage.sandbox, list),
      listingsChecked: checkListings(ZAMER, stage.sandbox, list, fleet.listings()),
    };
  });
}

export async function scaleOut(bench: Bench) {
  const list = partNumbers(Math.ceil(bench.pages / PAGES_PER_NUMBER));
  const runs = [];
  for (const sets of SETS) runs.push(await measureSets(bench, sets, list));
  const ratio = runs[1]!.pagesPerSecond / runs[0]!.pagesPerSecond;
  return { articulums: list.length, latencyMs: LATENCY_MS, runs, ratio, target: TARGET, met: ratio >= TARGET };
}

export function describeScaleOut({
  articulums,
  latencyMs,
  runs,
  ratio,
  target,
  met,
}: Awaited<ReturnType<typeof scaleOut>>): string {
  const rows = runs.map(({ sets, pagesPerSecond, wholeRunPagesPerSecond, requests }) => [
    figure(sets),
    figure(pagesPerSecond, 2),
    figure(wholeRunPagesPerSecond, 2),
    figure(requests.made),
    figure(requests.least),
  ]);
  return [
    table(['Sets', 'Pages a second', 'Whole run', 'Pages asked for', 'Least needed'], rows),
    '',
    `${articulums} numbers, light pages, ${latencyMs} ms of latency. A set is three processes: ${SET.join(', ')}.`,
    'No page or card was asked for twice, and no card of a rejected listing.',
    `Four sets give ${figure(ratio, 2)} times the throughput of one. Target ${target}: ${verdict(met)}.`,
  ].join('\n');
}
