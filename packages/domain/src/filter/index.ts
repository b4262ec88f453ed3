export { judgeGroups, type GroupVerdict } from './groups.ts';
export { judgeCards, judgeSnippets, type CardedListing } from './judge.ts';
export { summariseOffers } from './offers.ts';
export { REASONS, reasonText, type Reason } from './reasons.ts';
export { quartiles } from './statistics.ts';
export { parseVocabulary } from './user-vocabulary.ts';
export type * from './verdict.ts';
