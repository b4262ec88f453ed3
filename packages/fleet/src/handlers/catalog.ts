import { searchUrl } from '@zamer/avito';
import { type ArticulumWork, type CatalogPage, pagingStep } from '@zamer/domain';
import { claimSearch, compressPage, saveSearchPage } from '@zamer/store';

import type { Fleet } from '../context.ts';
import { CLOSED, type Handler } from '../job.ts';
import type { Site } from '../site/site.ts';
import { visitor } from '../site/visit.ts';

const NO_RESULTS: Omit<CatalogPage, 'kind' | 'extraItemIds'> = {
  listings: [],
  hasNextPage: false,
  hasOtherCities: false,
  totalCount: null,
};

/** Reads a search from its checkpoint to its end, committing each page. */
export function catalogHandler(fleet: Fleet, site: Site): Handler<ArticulumWork> {
  return async (work, job) => {
    const start = await claimSearch(fleet.db, work);
    if (!start) return CLOSED;
    const visit = visitor(fleet, site, job);
    const { path, sort, maxPages, keepHtml } = start.settings;
    const seen = new Set(start.itemIds);
    let claim = start;

    for (let page = start.nextPage; ; page++) {
      const url = searchUrl({ baseUrl: fleet.settings.AVITO_BASE_URL, path, sort, query: work.articulum, page });
      const answer = await visit(claim, url, { kind: 'search' });
      if (answer.kind !== 'answer') return answer;

      const results = answer.page.kind === 'catalog' ? answer.page : NO_RESULTS;
      // Listings shift between pages while a search is read, so one can come twice.
      const listings = results.listings.filter(({ itemId }) => !seen.has(itemId) && seen.add(itemId));
      const claimed = results.totalCount ?? claim.claimed;
      const step = pagingStep({ ...results, page, maxPages, claimed, found: seen.size, fresh: listings.length });

      const saved = await saveSearchPage(fleet.db, claim, {
        listings,
        claimed,
        last: !step.more,
        incomplete: step.more ? null : step.incomplete,
        kept: keepHtml ? { url, htmlGzip: await compressPage(answer.html) } : null,
      });
      if (!saved) return CLOSED;
      if (!step.more) {
        await fleet.dispatch([{ ...work, kind: 'judge' }]);
        return { kind: 'done', note: `found ${seen.size} on ${page} ${page === 1 ? 'page' : 'pages'}` };
      }
      job.progress({ pages: page, found: seen.size, claimed });
      claim = { ...claim, claimed, attempts: 0, misses: 0 };
    }
  };
}
