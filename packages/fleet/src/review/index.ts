export { type ReviewItem, reviewKey } from './prompt.ts';
export type { ReviewResult } from './result.ts';
export { createReviewer, type Reviewer, type ReviewerOptions } from './reviewer.ts';
