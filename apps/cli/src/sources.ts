/** Whose list a command line says that it is. */
import type { ListOwner, PartList, SupplyTerms } from '@zamer/domain';
import type { ListOptions } from '@zamer/files';
import { checkedTerms, ownerOfList, supplierNamed, supplierReading } from '@zamer/operations';
import type { Database } from '@zamer/store';

import { loadList } from './subjects.ts';

export interface SourceFlags extends ListOptions {
  supplier?: string;
  currency?: string;
  rate?: Record<string, number>;
  extraPercent?: number;
  leadDays?: number;
}

export const termsOf = ({ currency, rate, extraPercent, leadDays }: SourceFlags): Partial<SupplyTerms> =>
  checkedTerms({ currency, rates: rate, extraPercent, leadDays });

export interface OwnedList {
  list: PartList;
  owner: ListOwner;
}

/** A file is refused before any service starts, unless it is a supplier's, whose remembered choices may be needed to read it. */
export async function openList(path: string, flags: SourceFlags): Promise<(db: Database) => Promise<OwnedList>> {
  const terms = termsOf(flags);
  const supplier = flags.supplier === undefined ? undefined : supplierNamed(flags.supplier);
  const owned = (list: PartList) => ({ list, owner: { ...ownerOfList(list, supplier), terms } });
  if (supplier)
    return async (db) => owned(await loadList(path, { ...flags, ...(await supplierReading(db, supplier)) }));
  const read = owned(await loadList(path, flags));
  return () => Promise.resolve(read);
}
