import { figuresOf } from './child.mjs';
import { figure, table } from './table.mjs';

export async function scale({ sizes, scaleRunPath, signal }) {
  const runs = [];
  for (const size of sizes) {
    console.error(`Running ${figure(size)} articulums…`);
    runs.push(await figuresOf(scaleRunPath, size, signal));
  }
  return { runs };
}

export function describeScale({ runs }) {
  const row = (
    name,
    { msPerArticulum, pagesPerSecond, cpuMsPerPage, workerMb, redisMb, rowsReadPerArticulum, statusMs },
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
    'Articulums',
    'ms each',
    'Pages a second',
    'CPU ms a page: Node / Postgres / Redis',
    'Worker MB',
    'Redis MB',
    'Rows read each',
    'Status ms',
  ];
  const thirds = runs.at(-1).thirds.map((third, index) => row(`its third ${index + 1}`, third));
  const totals = runs.map(
    ({ size, pages, enqueueSeconds, seconds, databaseMb }) =>
      `${figure(size)}: enqueued in ${figure(enqueueSeconds, 1)} s, ${figure(pages)} pages in ${figure(seconds)} s, ${figure(databaseMb)} MB of database.`,
  );
  return [table(head, [...runs.map((run) => row(figure(run.size), run)), ...thirds]), '', ...totals].join('\n');
}
