import { figuresOf } from './child.ts';
import type { Bench } from './options.ts';
import type { ScaleFigures } from './scale-run.ts';
import { figure, table } from './table.ts';

const LARGEST_REALISTIC = 30_000;

export async function scale({ sizes, light, signal }: Bench) {
  const runs = [];
  for (const size of sizes) {
    console.error(`Running ${figure(size)} articulums…`);
    runs.push(
      await figuresOf<ScaleFigures>('scale-run', size, signal, light || size > LARGEST_REALISTIC ? 'three' : 'twenty'),
    );
  }
  return { runs };
}

export function describeScale({ runs }: { runs: ScaleFigures[] }): string {
  const row = (
    name: string,
    {
      msPerArticulum,
      pagesPerSecond,
      cpuMsPerPage,
      workerMb,
      redisMb,
      rowsReadPerArticulum,
      statusMs,
    }: ScaleFigures['thirds'][number],
  ) => [
    name,
    figure(msPerArticulum, 1),
    figure(pagesPerSecond),
    [cpuMsPerPage.node, cpuMsPerPage.postgres, cpuMsPerPage.redis].map((ms) => figure(ms, 2)).join(' / '),
    figure(workerMb),
    figure(redisMb, 1),
    figure(rowsReadPerArticulum),
    figure(statusMs),
  ];
  const head = [
    'Numbers × listings',
    'ms each',
    'Pages a second',
    'CPU ms a page: Node / Postgres / Redis',
    'Worker MB',
    'Redis MB',
    'Rows read each',
    'Status ms',
  ];
  const thirds = runs.at(-1)!.thirds.map((third, index) => row(`its third ${index + 1}`, third));
  const totals = runs.map(
    ({ size, pages, enqueueSeconds, seconds, databaseMb }) =>
      `${figure(size)}: enqueued in ${figure(enqueueSeconds, 1)} s, ${figure(pages)} pages in ${figure(seconds)} s, ${figure(databaseMb)} MB of database.`,
  );
  return [
    table(head, [...runs.map((run) => row(`${figure(run.size)} × ${run.listingsEach}`, run)), ...thirds]),
    '',
    ...totals,
  ].join('\n');
}
