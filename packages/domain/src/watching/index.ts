export * from './allowance.ts';
export * from './look.ts';
export * from './moves.ts';
export * from './outlook.ts';
export { chooseLooks, type PlannedPart, planWatch, requestsADay, type WatchedPart } from './planner.ts';
export * from './stake.ts';
