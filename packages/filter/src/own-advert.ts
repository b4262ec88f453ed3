import type { Part } from '@zamer/domain';

import { NO_HABITS, readAdvert } from './advert.ts';
import { brandLexicon } from './brands.ts';
import { objectToCondition } from './condition.ts';
import { consensusOf } from './consensus.ts';
import { namesOwner, objectToBrand } from './identity.ts';
import { readPart } from './part-number.ts';
import { piecesOf } from './pieces.ts';

const BRANDS = brandLexicon([]);

const NO_FIELDS = { partNumber: null, originality: null, manufacturer: null, condition: null };

/** What the title of the dealer's own advert shows it to sell, if not one new piece from the number's owner. */
export function otherGoodsIn(title: string, part: Part): 'not_genuine' | 'set' | null {
  const number = readPart(part, BRANDS);
  const advert = readAdvert(title, null, NO_FIELDS, number, NO_HABITS);
  const { supplier } = consensusOf(number, [{ advert, sellerKey: '' }]);
  const isOwners = namesOwner(advert, supplier) !== null;
  if (objectToCondition(advert, null, isOwners) ?? objectToBrand(advert, number, supplier)) return 'not_genuine';
  return (piecesOf(null, advert) ?? 1) > 1 ? 'set' : null;
}
