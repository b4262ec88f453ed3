import type { RunSettings, Settings } from '@zamer/domain';
import type { Logger, Queues } from '@zamer/fleet';
import type { Database } from '@zamer/store';

export interface DashboardOptions {
  settings: Settings;
  db: Database;
  queues: Queues;
  log: Logger;
  /** What a run that is started from an upload freezes. */
  runSettings(): Promise<RunSettings>;
}
