import { CARD_FIELDS, checkListings, checkRequests, SEARCH_FIELDS } from './checks.mjs';
import { BenchError } from './failure.mjs';
import { ProcessTree, sum } from './process-tree.mjs';
import { FULL_PAGE, onStage, partNumbers } from './stage.mjs';
import { SYSTEMS } from './systems.mjs';
import { figure, table, verdict } from './table.mjs';

const WARM_UP_SHARE = 1 / 4;
const RATIOS = {
  crawleeCpu: { title: "Crawlee's CPU", rival: 'crawlee', measure: 'cpuSecondsPerPage', target: 4 },
  perWorkerBrowserCpu: {
    title: "A browser per worker's CPU",
    rival: 'perWorkerBrowser',
    measure: 'cpuSecondsPerPage',
    target: 15,
  },
  crawleeBytes: { title: "Crawlee's proxy bytes", rival: 'crawlee', measure: 'proxyBytesPerPage', target: 2 },
};

/** Whole rounds of pages, so that as much work is in flight when the window opens as when it closes. */
function planFor({ share = 1, cards = false }, { pages, concurrency }) {
  const inRounds = (count) => Math.ceil(count / concurrency) * concurrency;
  const warmUp = inRounds(pages * share * WARM_UP_SHARE);
  const measured = inRounds(pages * share);
  const total = warmUp + measured + 1;
  return { cards, warmUp, measured, list: partNumbers(cards ? Math.ceil(total / FULL_PAGE.genuine) : total) };
}

/** Reads the meters at the start, as the site sees the first page after the warm-up and the last, and at the end. */
async function meter(stage, program, { cards, warmUp, measured }) {
  const tree = new ProcessTree(program.child.pid);
  const read = () => ({
    seconds: performance.now() / 1000,
    cpu: tree.cpuSeconds(),
    bytes: stage.proxyBytes,
    assets: stage.sandbox.counts.asset,
  });
  const start = read();
  const edges = [];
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

function figuresOf({ start, edges: [open, close], end, pages, peakBytes }, { warmUp, measured }) {
  const byProcess = Object.entries(close.cpu).map(([kind, seconds]) => [
    kind,
    (seconds - (open.cpu[kind] ?? 0)) / measured,
  ]);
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

function measureSystem(system, bench) {
  const plan = planFor(system, bench);
  const site = { weight: 'heavy', stock: () => FULL_PAGE };
  console.error(`${system.title}: ${plan.warmUp} pages to warm up, ${plan.measured} to measure…`);
  return onStage(bench, { site, proxyCount: bench.concurrency }, async (stage) => {
    const { program, listings } = await system.start(stage, plan.list);
    const readings = await meter(stage, program, plan);
    checkRequests(system.name, stage.sandbox, plan.list, plan);
    const fields = plan.cards ? CARD_FIELDS : SEARCH_FIELDS;
    const listingsChecked = checkListings(system.name, stage.sandbox, plan.list, listings(), fields);
    const lost = system.parts?.find((kind) => !(kind in readings.end.cpu));
    if (lost) throw new BenchError(`The process tree of ${system.name} has no ${lost}, so its CPU went uncounted.`);
    return { ...figuresOf(readings, plan), listingsChecked };
  });
}

/** Runs the systems in turn. The result is by measure, then by system. */
export async function compare(bench) {
  const result = {};
  for (const system of SYSTEMS.filter(({ name }) => bench.systems.includes(name))) {
    for (const [measure, value] of Object.entries(await measureSystem(system, bench))) {
      (result[measure] ??= {})[system.name] = value;
    }
  }
  const ratios = {};
  for (const [name, { rival, measure, target }] of Object.entries(RATIOS)) {
    if (!bench.systems.includes('zamer') || !bench.systems.includes(rival)) continue;
    const steady = result[measure][rival] / result[measure].zamer;
    const wholeRun = result.wholeRun[rival][measure] / result.wholeRun.zamer[measure];
    ratios[name] = { steady, wholeRun, target, met: steady >= target };
  }
  return { ...result, ratios, concurrency: bench.concurrency, layout: bench.layout };
}

export function describeComparison(result) {
  const systems = SYSTEMS.filter(({ name }) => name in result.pages);
  const costs = table(
    ['System', 'Pages', 'CPU-s a page', 'Whole run', 'Proxy kB a page', 'Pages a second', 'Peak MB'],
    systems.map(({ name, title }) => [
      title,
      figure(result.pages[name].measured),
      figure(result.cpuSecondsPerPage[name], 3),
      figure(result.wholeRun[name].cpuSecondsPerPage, 3),
      figure(result.proxyBytesPerPage[name] / 1e3),
      figure(result.pagesPerSecond[name], 2),
      figure(result.peakMemoryBytes[name] / 1e6),
    ]),
  );
  const ratios = Object.entries(result.ratios).map(
    ([name, { steady, wholeRun, target, met }]) =>
      `${RATIOS[name].title}: ${figure(steady, 1)} times Zamer's (whole run ${figure(wholeRun, 1)}). Target ${target}: ${verdict(met)}.`,
  );
  const parts = Object.entries(result.cpuSecondsPerPageByProcess.zamer ?? {})
    .sort(([, a], [, b]) => b - a)
    .map(([kind, seconds]) => `${kind} ${figure(seconds * 1000, 1)}`);
  return [
    costs,
    '',
    '"Whole run" is CPU-seconds a page with start-up, warm-up and shutdown included.',
    `${result.concurrency} pages in flight, layout ${result.layout}. Every system's listings equal the sandbox's.`,
    ...(parts.length > 0 ? [`Zamer's CPU, in ms a page: ${parts.join(', ')}.`] : []),
    ...ratios,
  ].join('\n');
}
