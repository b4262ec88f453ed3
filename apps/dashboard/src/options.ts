import type { Finding, Logger, Queues } from '@zamer/fleet';
import type { Context } from '@zamer/operations';

export interface DashboardOptions extends Context {
  queues: Queues;
  log: Logger;
  /** Asks for no key: for made-up data only. A password that is set still applies. */
  keyless?: boolean;
  /** The checks of `doctor`, where this process has a browser for them. */
  checkSite?: (articulum: string, stopping: AbortSignal) => AsyncIterable<Finding>;
}
