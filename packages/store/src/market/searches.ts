import { type IncompleteReason, NO_SNIPPET, type Sighting, type Snippet } from '@zamer/domain';
import { sql } from 'kysely';

import type { Database } from '../database.ts';

export interface Search {
  id: string;
  scope: string;
  startedAt: Date;
  statedTotal: number | null;
  incompleteReason: IncompleteReason | null;
  sightings: Sighting[];
}

export type StoredSnippet = Pick<Snippet, 'itemId' | 'title'> & Partial<Snippet>;

interface SearchRow extends Omit<Search, 'sightings'> {
  pages: [seenAt: string, snippets: StoredSnippet[]][];
}

export async function readSearches(db: Database, ids: readonly string[]): Promise<Map<string, Search>> {
  if (ids.length === 0) return new Map();
  const { rows } = await sql<SearchRow>`
    select s.id, scope, started_at, stated_total, incomplete_reason,
      (select json_agg(json_build_array(seen_at, snippets) order by page) from search_pages where search_id = s.id) as pages
    from unnest(${ids}::bigint[]) as wanted, lateral (select * from searches where id = wanted offset 0) s
  `.execute(db);
  const sightingsOf = ([time, snippets]: SearchRow['pages'][number]) => {
    const seenAt = new Date(time);
    return snippets.map((snippet) => ({ seenAt, snippet: { ...NO_SNIPPET, ...snippet } }));
  };
  return new Map(rows.map(({ pages, ...search }) => [search.id, { ...search, sightings: pages.flatMap(sightingsOf) }]));
}

/** The listings of a part's searches, each once, in the place where it first came and as it was last seen. */
export function mergeSightings(ids: readonly string[], searches: ReadonlyMap<string, Search>): Sighting[] {
  const merged = new Map<string, Sighting>();
  for (const sighting of ids.flatMap((id) => searches.get(id)?.sightings ?? [])) {
    const known = merged.get(sighting.snippet.itemId);
    if (!known || known.seenAt < sighting.seenAt) merged.set(sighting.snippet.itemId, sighting);
  }
  return [...merged.values()];
}
