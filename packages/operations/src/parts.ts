import { isDeepStrictEqual } from 'node:util';

import { InputError, type PartReport, type Settings, shopOf, shopSchema } from '@zamer/domain';
import { brandKeyOf, isListedSeller } from '@zamer/filter';
import { type Language, message } from '@zamer/messages';
import { type Database, lookUpParts, readParts, saveShop } from '@zamer/store';

import { reviseParts } from './appraising.ts';
import type { Context } from './context.ts';
import { profileOf, type Seller } from './corrections.ts';

/** Current states, with whatever people have changed since taken in. It makes no request. */
export async function currentStates(db: Database, partIds: readonly string[], lang: Language): Promise<PartReport[]> {
  await reviseParts(db, partIds, partIds.length);
  return readParts(db, partIds, lang);
}

/** The parts of a number in any spelling: several where suppliers share it, and none if it was never measured. */
export async function lookUp(db: Database, spelling: string, lang: Language, brand?: string): Promise<PartReport[]> {
  const parts = await currentStates(db, await lookUpParts(db, spelling), lang);
  return parts.filter(({ brandKey }) => !brand || brandKey === brandKeyOf(brand));
}

/** The one part that a person means. */
export async function onePart(db: Database, spelling: string, lang: Language, brand?: string): Promise<PartReport> {
  const [part, ...others] = await lookUp(db, spelling, lang, brand);
  if (!part) throw new InputError(message('parts.never_measured', { number: spelling }));
  if (others.length === 0) return part;
  const brands = [part, ...others].map((each) => each.brand ?? '—').join(', ');
  throw new InputError(message('parts.which_brand', { number: spelling, brands }));
}

/** Makes every part's margin follow the own shops and fees in the settings. Workers then revise the parts, a few at a time. */
export function applyShop({ db, settings }: Pick<Context, 'db' | 'settings'>): Promise<void> {
  return saveShop(db, shopOf(settings));
}

/** For a process that only shows parts. If it has none of those settings, it does not mean to take them from the whole fleet. */
export async function applyShopIfSet(context: Pick<Context, 'db' | 'settings'>): Promise<void> {
  if (!isDeepStrictEqual(shopOf(context.settings), shopSchema.parse({}))) await applyShop(context);
}

export const isOwnSeller = (settings: Settings, seller: Seller): boolean =>
  isListedSeller(shopOf(settings).ownSellers, profileOf(seller));
