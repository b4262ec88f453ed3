import type { Certainty, Figures, ListFacts, NamedPart } from '@zamer/domain';
import { sql } from 'kysely';

import { isOld } from '../conclusions/sifting.ts';
import type { Database } from '../database.ts';
import { CERTAINTY, NAMES } from './part-columns.ts';

export interface PartToPrice
  extends
    NamedPart,
    Pick<
      Figures,
      'marketPrice' | 'marketSeller' | 'marketUrl' | 'ownPrice' | 'ownRejectedPrice' | 'ownRejectedReason'
    > {
  certainty: Certainty;
  cost: number | null;
  ownCost: number | null;
  stock: number | null;
  aside: boolean;
  /** The feed has an advert for it. */
  advertised: boolean;
}

export async function readPartsToPrice(db: Database, partIds: readonly string[]): Promise<PartToPrice[]> {
  const { rows } = await sql<{ parts: PartToPrice[] }>`
    select coalesce(json_agg(each), '[]') as parts from (
      select ${NAMES}, ${CERTAINTY} as certainty, facts -> 'cost' as cost, facts -> 'ownCost' as "ownCost", facts -> 'stock' as stock,
        figures -> 'marketPrice' as "marketPrice", figures -> 'marketSeller' as "marketSeller", figures -> 'marketUrl' as "marketUrl",
        coalesce(figures -> 'ownPrice', facts -> 'ownPrice') as "ownPrice", figures -> 'ownRejectedPrice' as "ownRejectedPrice",
        figures -> 'ownRejectedReason' as "ownRejectedReason", mark is not distinct from 'aside' as aside, advertised
      from current_parts p where p.id in (select unnest(${partIds}::bigint[]))
    ) each
  `.execute(db);
  return rows[0]!.parts;
}

export interface OnSale {
  /** The load of the dealer's present feed. */
  feedId: string | null;
  /** `ID:VERSION` for each part that the dealer advertises or has a price for, between spaces. */
  versions: string;
}

/** A version changes with anything that `readPartsToPrice` gives: it turns old, or a write gives a row another `xmin`. */
export async function readOnSale(db: Database): Promise<OnSale> {
  const { rows } = await sql<OnSale>`
    select (select max(d.id) from loads d join sources s on s.id = source_id where kind = 'adverts') as feed_id,
      coalesce(string_agg(concat(id, ':', p.xmin, '.', s.xmin, ${isOld(null)}), ' '), '') as versions
    from parts p left join states s on part_id = id and shown
    where not removed and (advertised or facts ? 'ownPrice' or figures ? 'ownPrice')
  `.execute(db);
  return rows[0]!;
}

export interface OwnAdvert {
  partId: string;
  facts: ListFacts;
}

export async function readOwnAdverts(
  db: Database,
  feedId: string | null,
  partIds: readonly string[],
): Promise<OwnAdvert[]> {
  const { rows } = await sql<{ adverts: OwnAdvert[] }>`
    select coalesce(json_agg(json_build_object('partId', part_id::text, 'facts', facts) order by position), '[]') as adverts
    from source_lines where load_id = ${feedId} and part_id in (select unnest(${partIds}::bigint[]))
  `.execute(db);
  return rows[0]!.adverts;
}

export async function readApprovals(db: Database): Promise<Set<string>> {
  const { rows } = await sql<{
    keys: string[];
  }>`select to_json(array(select key from approved_prices)) as keys`.execute(db);
  return new Set(rows[0]!.keys);
}

/** These take the place of all that were approved. */
export async function saveApprovals(trx: Database, keys: readonly string[]): Promise<void> {
  await sql`
    with given as (select unnest(${keys}::text[]) as key),
    withdrawn as (delete from approved_prices a where not exists (select from given where key = a.key))
    insert into approved_prices select key from given on conflict do nothing
  `.execute(trx);
}
