import type { IncompleteReason } from '../report.ts';

export interface SearchProgress {
  page: number;
  maxPages: number;
  hasNextPage: boolean;
  hasOtherCities: boolean;
  /** Distinct listings so far, this page included, and how many of them this page brought. */
  found: number;
  fresh: number;
  claimed: number | null;
}

export type PagingStep = { more: true } | { more: false; incomplete: IncompleteReason | null };

export function pagingStep(search: SearchProgress): PagingStep {
  if (!search.hasNextPage || search.hasOtherCities) {
    return { more: false, incomplete: search.found < (search.claimed ?? 0) ? 'shortfall' : null };
  }
  if (search.fresh === 0) return { more: false, incomplete: 'nothing_new' };
  return search.page >= search.maxPages ? { more: false, incomplete: 'max_pages' } : { more: true };
}
