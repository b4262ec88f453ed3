import type { RunSettings, Settings, WorkerStatus } from '@zamer/domain';
import type { Database } from '@zamer/store';

/** What the command line, the dashboard and the API each bring to an operation. */
export interface Context {
  db: Database;
  settings: Settings;
  /** What a run that starts now freezes. */
  runSettings: () => Promise<RunSettings>;
  /** Who is alive. Null while Redis does not answer. */
  workers: () => Promise<WorkerStatus[] | null>;
}

/** Whether every stage of a run has a worker. */
export async function hasStandingFleet({ workers }: Pick<Context, 'workers'>): Promise<boolean> {
  const roles = new Set((await workers())?.map(({ role }) => role));
  return ['catalog', 'validation', 'card'].every((role) => roles.has(role));
}
