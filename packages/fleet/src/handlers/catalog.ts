import { divertedSearch, searchUrl } from '@zamer/avito';
import { type ArticulumWork, type CatalogPage, normaliseArticulum, pagingStep, scopeOf } from '@zamer/domain';
import { testimonyOf } from '@zamer/appraisal';
import { claimSearch, compressPage, nextWork, reuseSearch, saveSearchPage, type SearchClaim } from '@zamer/store';

import type { Fleet } from '../context.ts';
import { CLOSED, type Handler, type JobResult } from '../job.ts';
import type { Site } from '../site/site.ts';
import { visitor } from '../site/visit.ts';

const NO_RESULTS: Omit<CatalogPage, 'kind' | 'extraItemIds'> = {
  listings: [],
  hasNextPage: false,
  hasOtherCities: false,
  totalCount: null,
};

/** Reads the next page of a search, or takes the whole search from earlier work. */
export function catalogHandler(fleet: Fleet, site: Site): Handler<ArticulumWork> {
  const { db } = fleet;

  async function goOn(claim: SearchClaim, searchEnded: boolean, note: string): Promise<JobResult> {
    await fleet.dispatch([nextWork(claim.work, searchEnded && claim.queries.length === 1 ? 'appraise' : 'search')]);
    return { kind: 'done', note };
  }

  return async (work, job) => {
    const claim = await claimSearch(db, work);
    if (!claim) return CLOSED;
    const { open, queries, settings } = claim;
    const [spelling = work.articulum] = queries;
    const query = { number: normaliseArticulum(spelling), scope: scopeOf(settings) };
    if (!open && (await reuseSearch(db, claim, query))) return goOn(claim, true, 'took an earlier search');
    if (claim.awaitsTwin) return { kind: 'postponed', note: 'the same number is being searched for', delayMs: 300 };

    const { path, sort, maxPages, keepHtml } = settings.search;
    const page = (open?.pages ?? 0) + 1;
    const url = searchUrl({ baseUrl: fleet.settings.AVITO_BASE_URL, path, sort, query: spelling, page });
    const answer = await visitor(fleet, site, job)(claim, url, { kind: 'search' });
    if (answer.kind !== 'answer') return answer;

    const results = answer.page.kind === 'catalog' ? answer.page : NO_RESULTS;
    // Listings shift between pages while a search is read, so one can come twice.
    const seen = new Set(open?.itemIds);
    const listings = results.listings.filter(({ itemId }) => !seen.has(itemId) && seen.add(itemId));
    const statedTotal = results.totalCount ?? open?.statedTotal ?? null;
    const diverted = divertedSearch(url, answer);
    const step = pagingStep({
      ...results,
      page,
      maxPages,
      statedTotal,
      diverted,
      found: seen.size,
      fresh: listings.length,
    });

    const saved = await saveSearchPage(db, claim, {
      ...query,
      listings,
      testimony: listings.flatMap((snippet) => testimonyOf(snippet) ?? []),
      statedTotal,
      last: !step.more,
      incomplete: step.more ? null : step.incomplete,
      kept: keepHtml ? { url, htmlGzip: await compressPage(answer.html) } : null,
    });
    return saved ? goOn(claim, !step.more, `page ${page}: ${seen.size} listings so far`) : CLOSED;
  };
}
