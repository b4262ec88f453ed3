import { exitLabel, onAbort, type Probe, type Settings } from '@zamer/domain';

import { cancelled, FaultError, headline, toFault } from './faults.ts';
import { reachOf, type ReachSettings } from './reach.ts';
import { openTunnel } from './tunnel.ts';

export type ProbeSettings = ReachSettings & Pick<Settings, 'PROBE_TIMEOUT_MS'>;

export function createProbe(settings: ProbeSettings): Probe {
  const reach = reachOf(settings);
  const limit = settings.PROBE_TIMEOUT_MS;
  return async (proxy, signal) => {
    const started = performance.now();
    const stop = new AbortController();
    const expire = () => stop.abort(new FaultError('timeout', `${exitLabel(proxy)} gave no answer in ${limit} ms`));
    const timer = setTimeout(expire, limit);
    const forget = onAbort(signal, () => stop.abort(cancelled()));
    try {
      (await openTunnel(proxy, reach.site, reach, stop.signal)).destroy();
      return { kind: 'open', latencyMs: Math.round(performance.now() - started) };
    } catch (error) {
      return toFault(error instanceof FaultError ? error : new FaultError('proxy_refused', headline(error)));
    } finally {
      clearTimeout(timer);
      forget();
    }
  };
}
