/** One run of one system. */
import { checkListings, checkRequests } from './checks.ts';
import { BenchError } from './failure.ts';
import type { Bench } from './options.ts';
import { partNumbers } from './part-numbers.ts';
import { ProcessTree, sum } from './process-tree.ts';
import { FULL_PAGE, onStage, type Program, type Stage } from './stage.ts';
import type { System } from './systems.ts';

const WARM_UP_SHARE = 1 / 4;
const SLOW_SHARE = 1 / 4;

/** Whole rounds of pages, so that as much work is in flight when the window opens as when it closes. */
function planFor({ slow, reads }: System, { pages, concurrency }: Bench) {
  const inRounds = (count: number) => Math.ceil((count * (slow ? SLOW_SHARE : 1)) / concurrency) * concurrency;
  const cards = reads !== 'searches';
  const warmUp = inRounds(pages * WARM_UP_SHARE);
  const measured = inRounds(pages);
  const total = warmUp + measured + 1;
  return { cards, warmUp, measured, list: partNumbers(cards ? Math.ceil(total / FULL_PAGE.genuine) : total) };
}

type Plan = ReturnType<typeof planFor>;

/** Reads the meters at the start, as the site sees the first page after the warm-up and the last, and at the end. */
async function meter(stage: Stage, program: Program, { cards, warmUp, measured }: Plan) {
  const tree = new ProcessTree(program.child.pid!);
  const read = () => ({
    seconds: performance.now() / 1000,
    cpu: tree.cpuSeconds(),
    bytes: stage.proxyBytes,
    assets: stage.sandbox.counts.asset,
  });
  const start = read();
  const edges: (typeof start)[] = [];
  let pages = 0;
  stage.onPage(({ kind }) => {
    if (kind !== (cards ? 'card' : 'search')) return;
    if (pages === warmUp || pages === warmUp + measured) {
      edges.push(read());
      void tree.weigh();
    }
    pages++;
  });
  await stage.finish(program).finally(() => tree.stop());
  return { start, edges, end: read(), pages, peakBytes: tree.peakBytes };
}

function figuresOf(
  { start, edges, end, pages, peakBytes }: Awaited<ReturnType<typeof meter>>,
  { warmUp, measured }: Plan,
) {
  const [open, close] = edges;
  if (!open || !close) throw new BenchError(`Only ${pages} pages were asked for, too few to measure.`);
  const byProcess = Object.entries(close.cpu).map(
    ([kind, seconds]) => [kind, (seconds - (open.cpu[kind] ?? 0)) / measured] as const,
  );
  return {
    cpuSecondsPerPage: sum(byProcess.map(([, seconds]) => seconds)),
    proxyBytesPerPage: Math.round((close.bytes - open.bytes) / measured),
    pagesPerSecond: measured / (close.seconds - open.seconds),
    peakMemoryBytes: peakBytes,
    assetsPerPage: (close.assets - open.assets) / measured,
    cpuSecondsPerPageByProcess: Object.fromEntries(byProcess.filter(([, seconds]) => seconds > 1e-6)),
    pages: { warmUp, measured, total: pages },
    wholeRun: {
      cpuSecondsPerPage: sum(Object.values(end.cpu)) / pages,
      proxyBytesPerPage: Math.round(end.bytes / pages),
      seconds: end.seconds - start.seconds,
    },
  };
}

export type Figures = ReturnType<typeof figuresOf> & { listingsChecked: number };

export function measureSystem(system: System, bench: Bench): Promise<Figures> {
  const plan = planFor(system, bench);
  const site = { weight: 'heavy', stock: () => FULL_PAGE } as const;
  return onStage(bench, { site, proxyCount: bench.concurrency }, async (stage) => {
    const { program, listings } = await system.start(stage, plan.list);
    const readings = await meter(stage, program, plan);
    checkRequests(system, stage.sandbox, plan.list);
    const listingsChecked = checkListings(system, stage.sandbox, plan.list, listings());
    const lost = system.parts.find((kind) => !(kind in readings.end.cpu));
    if (lost) throw new BenchError(`The process tree of ${system.name} has no ${lost}, so its CPU went uncounted.`);
    return { ...figuresOf(readings, plan), listingsChecked };
  });
}
