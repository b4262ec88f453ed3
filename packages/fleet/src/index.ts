export { type CheckName, checkSite, failedCheck, type Finding } from './checks/index.ts';
export { startCourier } from './alerts/courier.ts';
export { drainAlerts } from './alerts/drain.ts';
export { type Chat, findChats } from '@zamer/alerts';
export { testAlerts, type TrialResult } from './alerts/trial.ts';
export {
  type Caller,
  closeDatabase,
  connectDatabase,
  connectQueues,
  outlastingRestart,
  type Patience,
  type QueueLink,
  workersOnDemand,
} from './connect.ts';
export type { Role } from './context.ts';
export { type FleetOptions, type RunningFleet, startFleet } from './lifecycle.ts';
export { createLog, type Logger, warnOnce } from './log.ts';
export { type Monitor, startMonitor } from './monitor.ts';
export { sweep, warmUp } from './pool/probing.ts';
export { isPooled, PROXY_LIST_BYTES, readProxies, reloadProxies } from './pool/sources.ts';
export type { JobData, Queues } from './queues.ts';
export { reconcile } from './reconciler.ts';
export * from './roles.ts';
export * from './saved-settings.ts';
export { stopSignal, untilAborted } from './signals.ts';
export { type Checkup, openCheckup, type Sample } from './site/checkup.ts';
export { hostOf, type Network } from './site/site.ts';
export { runWorkerApp, standUntilStopped, workUntilStopped } from './standing.ts';
export { progressOf, readStatus } from './status.ts';
export { sleep } from './timers.ts';
export type { Ending } from './windows/channel.ts';
export { windowViewer } from './windows/viewer.ts';
