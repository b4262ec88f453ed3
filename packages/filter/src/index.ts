export * from './appraisal.ts';
export { brandKeyOf } from './brands.ts';
export { judgeGroups, type GroupVerdict } from './groups.ts';
export { judge, judgeCards, judgeSnippets, type CardedListing } from './judge.ts';
export { summariseOffers } from './offers.ts';
export { isListedSeller, sellerKeyOf } from './sellers.ts';
export { parseVocabulary } from './user-vocabulary.ts';
