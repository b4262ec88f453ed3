export * from './appraise.ts';
export * from './reviews.ts';
export * from './review-prompt.ts';
export { rulingOut } from './figures.ts';
export { inHindsight } from './hindsight.ts';
export { marketOf } from './market.ts';
export { testimonyOf } from '@zamer/filter';
