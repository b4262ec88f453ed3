import { exitLabel, type FetchResult, type Outcome, type Purpose } from '@zamer/domain';
import type { Text } from '@zamer/messages';

import { newHolder, type Process } from '../context.ts';
import { exchangeWith } from './exchange.ts';
import { WAITS } from './line.ts';
import { type Network, openSite } from './site.ts';

/** A person is waiting, as for a check. */
const PRIORITY = 1;

export type Sample = { exit: string; outcome: Outcome; result: FetchResult } | { waitedFor: Text };

export interface Checkup {
  load(url: string, purpose: Purpose): Promise<Sample>;
  close(): Promise<void>;
}

/** Single requests outside any run, which still keep to the fleet's leases, pace and pauses. */
export async function openCheckup(parts: Omit<Process, 'holder' | 'onClose'>, network: Network): Promise<Checkup> {
  const closers: (() => Promise<void>)[] = [];
  const process: Process = { ...parts, holder: newHolder(), onClose: (close) => closers.push(close) };
  const site = await openSite(process, network);
  return {
    async load(url, purpose) {
      const turn = await site.line.take(PRIORITY, [parts.stopping]);
      if (!turn || 'waitingFor' in turn) return { waitedFor: turn ? WAITS[turn.waitingFor] : 'interrupted' };
      const { outcome, result } = await exchangeWith(process, site, {
        turn,
        url,
        purpose,
        suspect: false,
        signal: parts.stopping,
      });
      return { exit: exitLabel(turn.exit.proxy), outcome, result };
    },
    async close() {
      await Promise.allSettled(closers.map((close) => close()));
    },
  };
}
