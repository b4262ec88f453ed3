export * from './appraise.ts';
export * from './reviews.ts';
export * from './review-prompt.ts';
