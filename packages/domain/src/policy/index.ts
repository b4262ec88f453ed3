export * from './admission.ts';
export * from './backoff.ts';
export { EXITS_COMPARED } from './comparison.ts';
export * from './consequences.ts';
export * from './exit-health.ts';
export * from './gate.ts';
export * from './outcome.ts';
export * from './paging.ts';
export * from './review-gate.ts';
