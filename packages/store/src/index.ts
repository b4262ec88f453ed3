export * from './backlog.ts';
export {
  ANY_AGE_HOURS,
  claimCard,
  countRecentReadings,
  itemsEverRead,
  noteCardEnded,
  otherCard,
  saveCard,
} from './cards.ts';
export {
  type Claim,
  readFailure,
  recordSetback,
  type Reopened,
  reopenRun,
  reopenWork,
  seize,
  stillWanted,
} from './claims.ts';
export {
  type Database,
  hotPath,
  databaseTrouble,
  type DatabaseTrouble,
  withStatementLimit,
  isTransient,
  openDatabase,
  unlessReconciling,
} from './database.ts';
export * from './pool/incidents.ts';
export { judgementOf, listingUrl, readingOf, readListings, snippetOf, type StoredListing } from './listings.ts';
export * from './loose-items.ts';
export * from './migrate.ts';
export * from './plans.ts';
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
export { type HistoryEntry, readArticulum, readHistory, readReport } from './reports.ts';
export * from './reviews.ts';
export * from './runs.ts';
export * from './saved-settings.ts';
export * from './schedules.ts';
export { claimSearch, type KeptPage, saveSearchPage, type SearchClaim } from './searches.ts';
export * from './summaries.ts';
export { type GateReading, latestGrant, liftOwnPauses, readGate, updateGate } from './pool/gates.ts';
export * from './pool/replies.ts';
export * from './pool/turns.ts';
export * from './verdicts.ts';
export * from './workers.ts';
