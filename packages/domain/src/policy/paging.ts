import type { IncompleteReason } from '../appraisal.ts';

export interface SearchProgress {
  page: number;
  maxPages: number;
  hasNextPage: boolean;
  hasOtherCities: boolean;
  /** Distinct listings so far, this page included, and how many of them this page brought. */
  found: number;
  fresh: number;
  /** How many matches the site claims. */
  statedTotal: number | null;
  /** The site answered for another query or category, so its further pages are not worth a request. */
  diverted: boolean;
}

export type PagingStep = { more: true } | { more: false; incomplete: IncompleteReason | null };

export function pagingStep(search: SearchProgress): PagingStep {
  if (search.diverted) return { more: false, incomplete: 'diverted' };
  if (!search.hasNextPage || search.hasOtherCities) {
    return { more: false, incomplete: search.found < (search.statedTotal ?? 0) ? 'shortfall' : null };
  }
  if (search.fresh === 0) return { more: false, incomplete: 'nothing_new' };
  return search.page >= search.maxPages ? { more: false, incomplete: 'max_pages' } : { more: true };
}
