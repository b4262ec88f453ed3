export * from './alerts/deliveries.ts';
export * from './alerts/events.ts';
export * from './alerts/recipients.ts';
export { holdsData, isBackup, restoreBackup } from './backup/restore.ts';
export { writeBackup } from './backup/write.ts';
export * from './work/idempotency.ts';
export { readClock, setClockAhead } from './clock.ts';
export * from './conclusions/appraisals.ts';
export { type CaseFile, type Commission, readCaseFile } from './conclusions/evidence.ts';
export * from './conclusions/history.ts';
export * from './conclusions/known-parts.ts';
export { countLooseItems, listLooseItems, readLooseItemIds } from './conclusions/loose-items.ts';
export * from './conclusions/morning.ts';
export * from './conclusions/overview.ts';
export * from './conclusions/parts.ts';
export * from './conclusions/reports.ts';
export * from './conclusions/sellers.ts';
export * from './conclusions/states.ts';
export * from './conclusions/trends.ts';
export type { Bound, Measure, SummaryQuery } from './conclusions/sifting.ts';
export { countNotObserved, countOutcomes, findSummaries, type OutcomeCounts } from './conclusions/summaries.ts';
export {
  type Database,
  hotPath,
  databaseFailure,
  type DatabaseFailure,
  isTransient,
  openDatabase,
  transact,
  unlessReconciling,
  whileDeciding,
} from './database.ts';
export * from './dealer/corrections.ts';
export * from './dealer/spot-checks.ts';
export * from './market/reviews.ts';
export { hearOldSearches, readTestimony } from './market/testimony.ts';
export * from './dealer/criteria.ts';
export * from './dealer/dashboard-key.ts';
export * from './dealer/lines.ts';
export * from './dealer/parts.ts';
export * from './dealer/shop.ts';
export * from './dealer/sources.ts';
export * from './dealer/views.ts';
export * from './migrate.ts';
export type { KeptPage } from './market/kept-pages.ts';
export { type GateReading, latestGrant, liftOwnPauses, readGate, updateGate } from './pool/gates.ts';
export * from './pool/incidents.ts';
export * from './pool/probes.ts';
export {
  blockExits,
  clearChallenge,
  type ListedProxy,
  listExits,
  mergeProxies,
  openDirect,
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
export * from './trade/index.ts';
export * from './work/attendance.ts';
export * from './work/backlog.ts';
export * from './work/cards.ts';
export { type Claim, nextWork, type Obstacle, readObstacle, recordSetback, seize, stillWanted } from './work/claims.ts';
export * from './work/new-run.ts';
export * from './work/pruning.ts';
export * from './work/reopening.ts';
export * from './work/runs.ts';
export * from './work/schedules.ts';
export * from './work/searching.ts';
export * from './dealer/saved-settings.ts';
export * from './watching/allowance.ts';
export * from './watching/digest.ts';
export * from './watching/parts.ts';
export * from './watching/rounds.ts';
