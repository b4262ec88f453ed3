import { checkListings, checkRequests, SEARCH_FIELDS } from './checks.mjs';
import { Fleet } from './fleet.mjs';
import { ProcessTree, sum } from './process-tree.mjs';
import { FULL_PAGE, onStage, partNumbers } from './stage.mjs';
import { figure, table, verdict } from './table.mjs';

const LIMIT_BYTES = 1e9;
const MOST_GROWTH = 0.1;
const STRETCHES = 10;

const mean = (values) => sum(values) / values.length;

/** Memory rises and falls as contexts are replaced, so growth compares the means of long stretches. */
function summarise(samples, pages) {
  const between = (from, to) => samples.filter(({ page }) => page > from * pages && page <= to * pages);
  const meanOf = (some, field = 'bytes') => Math.round(mean(some.map((sample) => sample[field])));
  const peakOf = (some) => some.reduce((peak, { bytes }) => Math.max(peak, bytes), 0);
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
export function soak(bench) {
  const { pages, concurrency } = bench;
  const list = partNumbers(pages);
  const site = { weight: 'heavy', stock: () => FULL_PAGE };
  return onStage(bench, { site, proxyCount: concurrency }, async (stage) => {
    const { counts } = stage.sandbox;
    const fleet = new Fleet(stage, { SKIP_OBJECT_PARSING: 'true' });
    // The first to start becomes the parent of Postgres and Redis.
    await fleet.startWorkers(['proxy', 'validation']);
    const [worker] = await fleet.startWorkers(['catalog']);

    const tree = new ProcessTree(worker.child.pid);
    const samples = [];
    tree.onMemory = (bytes) =>
      samples.push({ page: counts.search, bytes: sum(Object.values(bytes)), nodeBytes: bytes.node });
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

    const requests = checkRequests('zamer', stage.sandbox, list, { cards: false });
    const listingsChecked = checkListings('zamer', stage.sandbox, list, fleet.listings(), SEARCH_FIELDS);
    return { pages, concurrency, ...summarise(samples, pages), requests, listingsChecked };
  });
}

export function describeSoak({ pages, concurrency, stretches, peakBytes, underLimit, growth, level }) {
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
