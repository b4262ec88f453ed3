import { figuresOf } from './child.ts';
import type { Bench } from './options.ts';
import { figure, table } from './table.ts';
import type { TurnsFigures } from './turns-run.ts';

export function turns({ quick, signal }: Bench): Promise<TurnsFigures> {
  return figuresOf('turns-run', quick ? 3 : 7, signal);
}

export function describeTurns({ pools }: TurnsFigures): string {
  const rows = pools.map(({ proxies, turnsPerSecond, postgresCpuMs }) => [
    figure(proxies),
    figure(turnsPerSecond),
    figure(postgresCpuMs, 2),
  ]);
  return table(['Live proxies', 'Turns a second', "PostgreSQL's CPU ms a turn"], rows);
}
