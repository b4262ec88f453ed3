/** What stands out among the parts' current states. It takes one pass over them, and reads no listing. */
import { CERTAINTIES, type Certainty } from '@zamer/domain';
import { sql } from 'kysely';

import type { Database } from '../database.ts';
import { IN_STOCK, ON_ORDER } from '../trade/basket.ts';
import { FEW_UNREAD } from './parts.ts';
import { certaintyRank, MOVED } from './sifting.ts';

/** How many parts are of some kind, and the first of them. */
export interface Selection {
  total: number;
  partIds: string[];
}

export interface Standouts {
  measured: number;
  stale: number;
  withCost: number;
  fewUnread: number;
  /** Parts whose own advert the filter rejected. */
  ownRejected: number;
  certainties: Partial<Record<Certainty, number>>;
  latestAt: string | null;
  /** Gains at a recent, verified price, that are neither in stock nor on order. */
  buys: Selection;
  openings: Selection;
  /** The widest moves first, those of the dealer's own and starred parts counting threefold. */
  moved: Selection;
}

export async function readStandouts(db: Database, limit: number): Promise<Standouts> {
  const first = (where: string, order: string) => sql`json_build_object(
    'total', (select count(*) from each where not aside and ${sql.raw(where)}),
    'partIds', array(select id::text from each where not aside and ${sql.raw(where)} order by ${sql.raw(order)}, id limit ${limit})
  )`;
  const thin = CERTAINTIES.indexOf('thin');
  const { rows } = await sql<Standouts>`
    with each as materialized (
      select id, stale, mark is not distinct from 'aside' as aside, mark is not null or figures ? 'ownPrice' as matters,
        ${certaintyRank({ asOf: null })} as rank, ${MOVED} as moved, ${FEW_UNREAD} as few_unread, figures ? 'opening' as opening,
        figures ? 'ownRejectedPrice' as own_rejected, figures ->> 'observedAt' collate "C" as observed_at,
        (facts -> 'cost')::numeric as cost, ${IN_STOCK} or ${ON_ORDER} as held, (figures -> 'score')::numeric as score,
        (figures -> 'netMargin')::numeric as margin, (figures -> 'genuineViewsPerDay')::numeric as views,
        (figures -> 'marketPrice')::numeric as price, (figures -> 'previousMarketPrice')::numeric as was
      from current_parts p where appraisal_id is not null
    )
    select count(*)::int as measured, count(*) filter (where stale)::int as stale, count(cost)::int as with_cost,
      count(*) filter (where few_unread)::int as few_unread, count(*) filter (where own_rejected and not aside)::int as own_rejected,
      max(observed_at) as latest_at,
      (select coalesce(json_object_agg((${CERTAINTIES}::text[])[rank + 1], n), '{}') from (select rank, count(*) as n from each group by 1) r) as certainties,
      ${first(`margin > 0 and rank <= ${thin} and not held`, 'rank, score desc nulls last, margin desc')} as buys,
      ${first('opening', 'cost is null, views desc nulls last')} as openings,
      ${first('moved', 'abs(price - was) / greatest(was, 1) * case when matters then 3 else 1 end desc')} as moved
    from each
  `.execute(db);
  return rows[0]!;
}
