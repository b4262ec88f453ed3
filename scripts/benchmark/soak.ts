import { checkListings, checkRequests, SEARCH_FIELDS } from './checks.ts';
import { Fleet } from './fleet.ts';
import type { Bench } from './options.ts';
import { partNumbers } from './part-numbers.ts';
import { ProcessTree, sum } from './process-tree.ts';
import { FULL_PAGE, onStage } from './stage.ts';
import { figure, table, verdict } from './table.ts';

const LIMIT_BYTES = 1e9;
const MOST_GROWTH = 0.1;
const STRETCHES = 10;

const ZAMER = { name: 'zamer', reads: 'searches', fields: SEARCH_FIELDS } as const;

interface Sample {
  page: number;
  bytes: number;
  nodeBytes: number;
}

const mean = (values: number[]) => sum(values) / values.length;

/** Memory rises and falls as contexts are replaced, so growth compares the means of long stretches. */
function summarise(samples: Sample[], pages: number) {
  const between = (from: number, to: number) => samples.filter(({ page }) => page > from * pages && page <= to * pages);
  const meanOf = (some: Sample[], field: keyof Sample = 'bytes') =>
    Math.round(mean(some.map((sample) => sample[field])));
  const peakOf = (some: Sample[]) => some.reduce((peak, { bytes }) => Math.max(peak, bytes), 0);
  const stretches = Array.from({ length: STRETCHES }, (_, nth) => between(nth / STRETCHES, (nth + 1) / STRETCHES))
    .map((some, nth) => ({
      upToPage: Math.round(((nth + 1) * pages) / STRETCHES),
      meanBytes: meanOf(some),
      meanNodeBytes: meanOf(some, 'nodeBytes'),
      peakBytes: peakOf(some),
    }))
    .filter(({ peakBytes }) => peakBytes > 0);
  const growth = meanOf(between(3 / 4, 1)) / meanOf(between(1 / 4, 1 / 2)) - 1;
  const peakBytes = peakOf(samples);
  return { stretches, peakBytes, underLimit: peakBytes < LIMIT_BYTES, growth, level: growth <= MOST_GROWTH };
}

/** One catalog worker with its browser. The other roles and the services run beside it, and are not weighed. */
export function soak(bench: Bench) {
  const { pages, concurrency } = bench;
  const list = partNumbers(pages);
  const site = { weight: 'heavy', stock: () => FULL_PAGE } as const;
  return onStage(bench, { site, proxyCount: concurrency }, async (stage) => {
    const { counts } = stage.sandbox;
    const fleet = new Fleet(stage, { SKIP_OBJECT_PARSING: 'true' });
    // The first to start becomes the parent of Postgres and Redis.
    await fleet.startWorkers(['proxy', 'validation']);
    const [worker] = await fleet.startWorkers(['catalog']);

    const tree = new ProcessTree(worker!.child.pid!);
    const samples: Sample[] = [];
    tree.onMemory = (bytes) =>
      samples.push({ page: counts.search, bytes: sum(Object.values(bytes)), nodeBytes: bytes.node ?? 0 });
    stage.onPage(({ kind }) => {
      if (kind !== 'search') return;
      if (counts.search % Math.ceil(pages / STRETCHES) === 0) {
        console.error(`${counts.search} of ${pages} pages, peak ${figure(tree.peakBytes / 1e6)} MB`);
        void tree.weigh();
      }
      // An idle worker's memory would flatter the last stretch.
      if (counts.search === pages) tree.stop();
    });
    await fleet.workThrough(list).finally(() => tree.stop());

    const requests = checkRequests(ZAMER, stage.sandbox, list);
    const listingsChecked = checkListings(ZAMER, stage.sandbox, list, fleet.listings());
    return { pages, concurrency, ...summarise(samples, pages), requests, listingsChecked };
  });
}

export function describeSoak({
  pages,
  concurrency,
  stretches,
  peakBytes,
  underLimit,
  growth,
  level,
}: Awaited<ReturnType<typeof soak>>): string {
  const rows = stretches.map((stretch) => [
    figure(stretch.upToPage),
    ...[stretch.meanBytes, stretch.meanNodeBytes, stretch.peakBytes].map((bytes) => figure(bytes / 1e6)),
  ]);
  return [
    table(['Up to page', 'Mean MB', 'Of that, Node', 'Peak MB'], rows),
    '',
    `One worker loaded ${figure(pages)} heavy pages, ${concurrency} at a time. Memory is its process tree's PSS.`,
    `Peak: ${figure(peakBytes / 1e6)} MB. Under ${LIMIT_BYTES / 1e9} GB: ${verdict(underLimit)}.`,
    `Growth from the second quarter to the last: ${figure(growth * 100, 1)}%. Level, at ${MOST_GROWTH * 100}% or less: ${verdict(level)}.`,
  ].join('\n');
}
