import { readPage } from '@zamer/avito';
import { type Fetcher, type FetchResult, type Log, messageOf, onAbort, type Probe, type Settings } from '@zamer/domain';
import { extendTurn, leaveLine, releaseLease, renewLeases, takeTurn, type Turn } from '@zamer/store';

import type { Process } from '../context.ts';
import { probeOnDemand } from '../pool/probing.ts';
import { isPooled, minLive } from '../pool/sources.ts';
import { repeat, sleep } from '../timers.ts';
import { createLine, type Line } from './line.ts';

/** The browser package, or a stand-in for it. */
export interface Network {
  createFetcher(settings: Settings, log: Log): Promise<Fetcher>;
  createProbe(settings: Settings): Probe;
}

/** A process's way to the site. */
export interface Site {
  line: Line;
  /** Fetches under a turn's lease, which it keeps alive meanwhile. The caller ends the lease. */
  fetch(turn: Turn, url: string, signal: AbortSignal, mayGoOn?: () => Promise<boolean>): Promise<FetchResult>;
  /** Starting it again has not helped, several times over. */
  browserKeepsFailing(): boolean;
}

export const hostOf = (settings: Settings) => new URL(settings.AVITO_BASE_URL).host;

/** A check's reload is a request like any other. It keeps its lease, since the check's cookies are that exit's. */
async function waitToReload({ db, settings }: Process, turn: Turn, signal: AbortSignal): Promise<boolean> {
  const { REQUESTS_PER_MINUTE: fleetPace, PROXY_REQUESTS_PER_MINUTE: exitPace } = settings;
  while (!signal.aborted) {
    // An outage of the database is met again, and handled, when the reply is recorded.
    const waitMs = await extendTurn(db, turn, { host: hostOf(settings), fleetPace, exitPace }).catch(() => null);
    if (!waitMs) return waitMs === 0;
    await sleep(waitMs, signal);
  }
  return false;
}

export async function openSite(fleet: Process, network: Network): Promise<Site> {
  const { settings, db, holder } = fleet;
  const fetcher = await network.createFetcher(settings, fleet.log);
  const findExit = probeOnDemand(fleet, network.createProbe(settings), () => line.wake());
  const line = createLine({
    timeoutMs: settings.PROXY_WAIT_TIMEOUT * 1000,
    giveBack: (turn) => releaseLease(db, turn),
    ask: (priority) =>
      takeTurn(db, {
        host: hostOf(settings),
        holder,
        priority,
        fleetPace: settings.REQUESTS_PER_MINUTE,
        exitPace: settings.PROXY_REQUESTS_PER_MINUTE,
        leaseMs: settings.JOB_LOCK_MS,
        pooled: isPooled(settings),
        minLive: minLive(settings),
        preferredExitIds: fetcher.openExitIds(),
      }),
    onWait({ waitingFor }) {
      const short = waitingFor === 'free_exit' || waitingFor === 'exit_pace';
      if (waitingFor === 'live_exit' || (short && settings.PROXY_HEALTH_CHECK === 'lazy')) findExit();
    },
  });

  const inFlight = new Map<string, AbortController>();
  const closed = new AbortController();
  void repeat(settings.JOB_LOCK_MS / 3, closed.signal, async () => {
    const ids = [...inFlight.keys()];
    if (ids.length === 0) return;
    try {
      const renewed = await renewLeases(db, ids, settings.JOB_LOCK_MS);
      for (const id of ids) if (!renewed.includes(id)) inFlight.get(id)?.abort();
    } catch (error) {
      fleet.log.debug({}, `leases were not renewed: ${messageOf(error)}`);
    }
  });
  fleet.onClose(() => leaveLine(db, holder));
  fleet.onClose(() => {
    closed.abort();
    return fetcher.close();
  });

  let browserFailures = 0;
  return {
    line,
    // One crash fails every page in flight, of two roles.
    browserKeepsFailing: () => browserFailures >= 10 * settings.TOTAL_BROWSER_WORKERS,
    async fetch(turn, url, signal, mayGoOn) {
      const { leaseId, exit } = turn;
      const request = new AbortController();
      const forget = onAbort(signal, () => request.abort());
      inFlight.set(leaseId, request);
      try {
        const result = await fetcher.fetch({
          url,
          exit,
          mayGoOn,
          signal: request.signal,
          mayReload: (ended) => waitToReload(fleet, turn, ended),
          read: (source) => readPage(source, new Date()),
        });
        browserFailures = result.kind === 'fault' && result.fault === 'browser_failed' ? browserFailures + 1 : 0;
        return result;
      } finally {
        inFlight.delete(leaseId);
        forget();
      }
    },
  };
}
