import { InputError, type PartReport, shopOf } from '@zamer/domain';
import { brandKeyOf } from '@zamer/filter';
import { type Language, message } from '@zamer/messages';
import { type Database, lookUpParts, readParts, saveShop } from '@zamer/store';

import { reviseParts } from './appraising.ts';
import type { Context } from './context.ts';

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
