export * from './access.ts';
export * from './attending.ts';
export * from './exits.ts';
// These have no rule beyond the store's own. The clock is set by the demo alone.
export { restoreBackup, setClockAhead } from '@zamer/store';
export * from './appraising.ts';
export * from './context.ts';
export * from './control.ts';
export * from './corrections.ts';
export { adoptHomeRegion, adoptShop, announceDashboard } from './deciding.ts';
export * from './estimates.ts';
export * from './history.ts';
export {
  changesText,
  type ListToLoad,
  type LoadChanges,
  type Loaded,
  loadList,
  previewLoad,
  UNDO_DEPTH,
} from './loading.ts';
export * from './parts.ts';
export * from './pruning.ts';
export * from './resuming.ts';
export * from './schedules.ts';
export * from './settings.ts';
export * from './sources.ts';
export { REVISED_AT_ONCE, reviseAll, reviseParts, saveStep } from './states.ts';
export * from './spot-checks.ts';
export * from './starting.ts';
export * from './starting-once.ts';
export * from './trade/index.ts';
export * from './vocabulary.ts';
export * from './watching.ts';
export * from './views.ts';
