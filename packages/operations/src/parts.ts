import { InputError, type PartMark, type PartReport, type Shop } from '@zamer/domain';
import { brandKeyOf, carMakerOf, isListedSeller } from '@zamer/filter';
import { type Language, message } from '@zamer/messages';
import * as store from '@zamer/store';
import type { Database } from '@zamer/store';

import { profileOf, type Seller } from './corrections.ts';
import { refreshFacts } from './facts.ts';
import { reviseParts } from './states.ts';

/** Current states, with whatever people have changed since taken in: in `region` where a part is measured there. It makes no request. */
export async function currentStates(
  db: Database,
  partIds: readonly string[],
  lang: Language,
  region?: string,
): Promise<PartReport[]> {
  await reviseParts(db, partIds, partIds.length);
  return store.readParts(db, partIds, lang, region);
}

/** Whether a part is the one that a brand names, in any of its spellings or by its key. */
export function isOfBrand(part: Pick<PartReport, 'brand' | 'brandKey'>, brand: string): boolean {
  const maker = carMakerOf(brand);
  if (maker === null) return part.brandKey === brand || part.brandKey === brandKeyOf(brand);
  return part.brandKey === maker || (part.brandKey === '' && (carMakerOf(part.brand ?? brand) ?? maker) === maker);
}

/** The parts of a number in any spelling: several where suppliers share it, and none if it is neither measured nor in a source. */
export async function lookUp(db: Database, spelling: string, lang: Language, brand?: string, region?: string) {
  const parts = await currentStates(db, await store.lookUpParts(db, spelling), lang, region);
  return parts.filter((part) => !brand || isOfBrand(part, brand));
}

/** The one part that a person means. */
export async function onePart(db: Database, spelling: string, lang: Language, brand?: string): Promise<PartReport> {
  const [part, ...others] = await lookUp(db, spelling, lang, brand);
  if (!part) throw new InputError(message('parts.never_measured', { number: spelling }));
  if (others.length === 0) return part;
  const brands = [part, ...others].map((each) => each.brand ?? '—').join(', ');
  throw new InputError(message('parts.which_brand', { number: spelling, brands }));
}

export const isOwnSeller = ({ ownSellers }: Shop, seller: Seller): boolean =>
  isListedSeller(ownSellers, profileOf(seller));

export const markPart = (db: Database, partId: string, mark: PartMark | null): Promise<void> =>
  store.saveMark(db, partId, mark);

/** Takes a part out of every source and table, until a list or a check names it again. Finished runs keep it. */
export function removePart(db: Database, partId: string): Promise<void> {
  return store.whileDeciding(db, async (trx) => {
    await store.removePart(trx, partId);
    await refreshFacts(trx, [partId]);
  });
}
