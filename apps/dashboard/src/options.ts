import type { Logger, Queues } from '@zamer/fleet';
import type { Context } from '@zamer/operations';

export interface DashboardOptions extends Context {
  queues: Queues;
  log: Logger;
}
