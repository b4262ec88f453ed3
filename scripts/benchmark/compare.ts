import { type Figures, measureSystem } from './measure.ts';
import type { Bench } from './options.ts';
import { prepareRivals } from './prepare.ts';
import { SYSTEMS } from './systems.ts';
import { figure, table, verdict } from './table.ts';

interface Ratio {
  title: string;
  rival: string;
  own?: string;
  measure?: 'cpuSecondsPerPage' | 'proxyBytesPerPage';
  target?: number;
}

const RATIOS: Record<string, Ratio> = {
  crawleeBlockingCpu: { title: 'The CPU of Crawlee with blockRequests', rival: 'crawleeBlocking', target: 4 },
  cheerioCrawlerCpu: { title: "CheerioCrawler's CPU", rival: 'cheerioCrawler', target: 1 },
  bareFetchCpu: { title: "A bare fetch's CPU", rival: 'bareFetch' },
  crawleeCardsCpu: {
    title: 'On cards, the CPU of Crawlee with blockRequests',
    rival: 'crawleeCards',
    own: 'zamerCards',
  },
  cheerioCardsCpu: { title: "On cards, CheerioCrawler's CPU", rival: 'cheerioCards', own: 'zamerCards' },
  crawleeCpu: { title: 'The CPU of Crawlee loading everything', rival: 'crawlee', target: 4 },
  crawleeBytes: {
    title: 'The proxy bytes of Crawlee loading everything',
    rival: 'crawlee',
    measure: 'proxyBytesPerPage',
    target: 2,
  },
  perWorkerBrowserCpu: { title: 'The CPU of a browser per worker', rival: 'perWorkerBrowser', target: 15 },
};

type BySystem<Value> = Record<string, Value>;
type ByMeasure = { [Measure in keyof Figures]: BySystem<Figures[Measure]> };

/** The run with the median CPU. Of an even number, the dearer of the middle two. */
const medianRun = (runs: Figures[]): Figures =>
  runs.toSorted((a, b) => a.cpuSecondsPerPage - b.cpuSecondsPerPage)[runs.length >> 1]!;

function ratiosOf(medians: BySystem<Figures>) {
  const ratios = Object.entries(RATIOS).flatMap(
    ([name, { rival, own = 'zamer', measure = 'cpuSecondsPerPage', target }]) => {
      const [theirs, ours] = [medians[rival], medians[own]];
      if (!theirs || !ours) return [];
      const steady = theirs[measure] / ours[measure];
      const wholeRun = theirs.wholeRun[measure] / ours.wholeRun[measure];
      return [[name, { steady, wholeRun, target, met: target === undefined ? undefined : steady >= target }] as const];
    },
  );
  return Object.fromEntries(ratios);
}

/** The systems take turns, so that a busy spell on the machine falls on them alike. The result is by measure, then by system. */
export async function compare(bench: Bench) {
  prepareRivals();
  const systems = SYSTEMS.filter(({ name }) => bench.systems.includes(name));
  const runs: BySystem<Figures[]> = {};
  for (let round = 1; round <= bench.runs; round++) {
    for (const system of systems.filter(({ slow }) => round === 1 || !slow)) {
      console.error(`Round ${round} of ${bench.runs}: ${system.title}…`);
      (runs[system.name] ??= []).push(await measureSystem(system, bench));
    }
  }
  const bySystem = <Value>(pick: (each: Figures[]) => Value): BySystem<Value> =>
    Object.fromEntries(Object.entries(runs).map(([name, each]) => [name, pick(each)]));
  const medians = bySystem(medianRun);
  const measures = Object.keys(Object.values(medians)[0]!) as (keyof Figures)[];
  return {
    ...(Object.fromEntries(
      measures.map((measure) => [measure, bySystem((each) => medianRun(each)[measure])]),
    ) as ByMeasure),
    cpuSecondsPerPageByRun: bySystem((each) => each.map(({ cpuSecondsPerPage }) => cpuSecondsPerPage)),
    ratios: ratiosOf(medians),
    runs: bench.runs,
    concurrency: bench.concurrency,
    layout: bench.layout,
  };
}

export function describeComparison(result: Awaited<ReturnType<typeof compare>>): string {
  const ms = (seconds: number) => figure(seconds * 1000);
  const costs = table(
    ['System', 'Pages', 'CPU ms a page', 'Each run', 'With start-up', 'Proxy kB a page', 'Pages a second', 'Peak MB'],
    SYSTEMS.filter(({ name }) => name in result.pages).map(({ name, title }) => [
      title,
      figure(result.pages[name]!.measured),
      ms(result.cpuSecondsPerPage[name]!),
      result.cpuSecondsPerPageByRun[name]!.map(ms).join(' '),
      ms(result.wholeRun[name]!.cpuSecondsPerPage),
      figure(result.proxyBytesPerPage[name]! / 1e3),
      figure(result.pagesPerSecond[name]!, 2),
      figure(result.peakMemoryBytes[name]! / 1e6),
    ]),
  );
  const ratios = Object.entries(result.ratios).map(([name, { steady, wholeRun, target, met }]) => {
    const outcome = met === undefined ? '' : ` Target ${target}: ${verdict(met)}.`;
    return `${RATIOS[name]!.title}: ${figure(steady, 2)} times Zamer's (${figure(wholeRun, 2)} with start-up).${outcome}`;
  });
  const parts = Object.entries(result.cpuSecondsPerPageByProcess.zamer ?? {})
    .sort(([, a], [, b]) => b - a)
    .map(([kind, seconds]) => `${kind} ${figure(seconds * 1000, 1)}`);
  return [
    costs,
    '',
    'A row is the run with the median CPU. "With start-up" takes in the warm-up and the shutdown too.',
    `${result.concurrency} pages in flight, layout ${result.layout}. Every system's listings equal the sandbox's.`,
    ...(parts.length > 0 ? [`Zamer's CPU, in ms a page: ${parts.join(', ')}.`] : []),
    ...ratios,
  ].join('\n');
}
