export * from './alerts/deliveries.ts';
export * from './alerts/events.ts';
export * from './alerts/recipients.ts';
export { holdsData, isBackup, restoreBackup } from './backup/restore.ts';
export { writeBackup } from './backup/write.ts';
export * from './idempotency.ts';
export { readClock, setClockAhead } from './clock.ts';
export * from './conclusions/appraisals.ts';
export { type CaseFile, type Commission, readCaseFile } from './conclusions/evidence.ts';
export * from './conclusions/known-parts.ts';
export { countLooseItems, listLooseItems } from './conclusions/loose-items.ts';
export * from './conclusions/parts.ts';
export * from './conclusions/reports.ts';
export * from './conclusions/sellers.ts';
export type { Bound, Measure, SummaryQuery } from './conclusions/sifting.ts';
export { countNotObserved, countOutcomes, findSummaries, type OutcomeCounts } from './conclusions/summaries.ts';
export {
  type Database,
  hotPath,
  databaseFailure,
  type DatabaseFailure,
  isTransient,
  openDatabase,
  unlessReconciling,
} from './database.ts';
export * from './decisions/corrections.ts';
export * from './decisions/reviews.ts';
export { readShop, saveShop } from './decisions/shop.ts';
export * from './migrate.ts';
export type { KeptPage } from './observations/kept-pages.ts';
export { type GateReading, latestGrant, liftOwnPauses, readGate, updateGate } from './pool/gates.ts';
export * from './pool/incidents.ts';
export * from './pool/probes.ts';
export {
  blockExits,
  clearChallenge,
  type ListedProxy,
  listExits,
  mergeProxies,
  type ProxyChanges,
  type ProxyReport,
  type ProxySource,
  readExit,
  readPool,
  removeProxies,
  unblockExits,
} from './pool/proxies.ts';
export * from './pool/replies.ts';
export * from './pool/turns.ts';
export * from './runs/attendance.ts';
export * from './runs/backlog.ts';
export * from './runs/cards.ts';
export { type Claim, nextWork, type Obstacle, readObstacle, recordSetback, seize, stillWanted } from './runs/claims.ts';
export * from './runs/new-run.ts';
export * from './runs/pruning.ts';
export * from './runs/reopening.ts';
export * from './runs/runs.ts';
export * from './runs/schedules.ts';
export * from './runs/searching.ts';
export * from './saved-settings.ts';
