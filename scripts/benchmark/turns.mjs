import { figuresOf } from './child.mjs';
import { figure, table } from './table.mjs';

export function turns({ quick, turnsRunPath, signal }) {
  return figuresOf(turnsRunPath, quick ? 3 : 7, signal);
}

export function describeTurns({ pools }) {
  const rows = pools.map(({ proxies, turnsPerSecond, postgresCpuMs }) => [
    figure(proxies),
    figure(turnsPerSecond),
    figure(postgresCpuMs, 2),
  ]);
  return table(['Live proxies', 'Turns a second', "PostgreSQL's CPU ms a turn"], rows);
}
