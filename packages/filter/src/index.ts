export { brandKeyOf, carMakerOf, isKnownBrand } from './brands.ts';
export { judgeGroups, type GroupVerdict } from './groups.ts';
export { judge } from './judge.ts';
export { summariseOffers } from './offers.ts';
export { otherGoodsIn } from './own-advert.ts';
export { isKnownSeller, isListedSeller, sellerKeyOf } from './sellers.ts';
export { isOnlyUnderMinimum } from './weigh.ts';
export { ADVERTS_IN_RECORD, testimonyOf } from './witness.ts';
export { parseVocabulary, vocabularyWarnings } from './user-vocabulary.ts';
