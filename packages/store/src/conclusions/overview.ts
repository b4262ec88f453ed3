import { CERTAINTIES, type Certainty } from '@zamer/domain';
import { sql } from 'kysely';

import type { Database } from '../database.ts';
import { certaintyRank } from './sifting.ts';

/** What a table of parts says of them all. */
export interface Overview {
  measured: number;
  /** They have yet to take in a correction or a new cost. */
  stale: number;
  /** Of the parts that are not put aside. */
  certainties: Partial<Record<Certainty, number>>;
  /** The headers of the dealer's lists that some measured part has, the latest list's first. */
  columns: string[];
}

interface Group {
  headers: string[] | null;
  rank: number;
  measured: number;
  stale: number;
  notAside: number;
}

/** One query, since each pass over 30,000 parts takes a tenth of a second. */
export async function readOverview(db: Database): Promise<Overview> {
  const { rows } = await sql<Group>`
    select g.*, (select headers from column_sets where id = column_set_id) from (
      select column_set_id, ${certaintyRank({ asOf: null })} as rank, max(listed_in) as latest, count(*)::int as measured,
        count(*) filter (where stale)::int as stale, count(*) filter (where mark is distinct from 'aside')::int as not_aside
      from current_parts where appraisal_id is not null group by 1, 2
    ) g order by latest desc
  `.execute(db);
  const overview: Overview = {
    measured: 0,
    stale: 0,
    certainties: {},
    columns: [...new Set(rows.flatMap(({ headers }) => headers ?? []))],
  };
  for (const { rank, measured, stale, notAside } of rows) {
    const certainty = CERTAINTIES[rank]!;
    overview.measured += measured;
    overview.stale += stale;
    if (notAside > 0) overview.certainties[certainty] = (overview.certainties[certainty] ?? 0) + notAside;
  }
  return overview;
}
