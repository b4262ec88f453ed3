/** Where the dealer has the last word: on listings, on sellers, and on which shops are their own. */
import { InputError } from '@zamer/domain';
import { message } from '@zamer/messages';
import {
  answerSpotCheck,
  correctListing,
  correctSeller,
  currentStates,
  forgetCorrection,
  isOwnSeller,
  LISTING_VERDICTS,
  measuredAccuracy,
  nextSpotCheck,
  REVISED_AT_ONCE,
  SELLER_VERDICTS,
  setOwnSeller,
} from '@zamer/operations';
import { findDoubts, findRivals, listCorrectedSellers, listCorrections, readShop, RIVAL_ORDERS } from '@zamer/store';
import { Router } from 'express';
import { z } from 'zod';

import { readFields, readForm } from '../form-body.ts';
import type { DashboardOptions } from '../options.ts';
import { count, findPage, oneOf, PAGE_SIZE, pageNumber, pageOf, readQuery, searchText } from '../query.ts';
import { send } from '../ui/page.tsx';
import { finish, languageOf } from '../visit.ts';
import { partPath } from './columns.tsx';
import { ReviewPage } from './review-page.tsx';
import { nameOf, SellersPage } from './sellers-page.tsx';
import { SpotCheckPage } from './spot-check-page.tsx';

const CASES_SHOWN = 6;
const DECISIONS_A_PAGE = 10;

const id = z.string().regex(/^\d{1,18}$/);

export function decisionRoutes(options: DashboardOptions): Router {
  const { db } = options;
  const router = Router();

  router.get('/review', async (request, response) => {
    const { skip = 0, decided } = readQuery(request, { skip: count.optional(), decided: pageNumber });
    const [{ doubts, total }, corrections, accuracy] = await Promise.all([
      findDoubts(db, { offset: skip, limit: CASES_SHOWN }),
      listCorrections(db),
      measuredAccuracy(db),
    ]);
    const parts = await currentStates(db, [...new Set(doubts.map(({ partId }) => partId))], languageOf(request));
    const cases = doubts.flatMap(({ partId, itemId }) => {
      const part = parts.find((each) => each.partId === partId);
      const listing = part?.listings.find((each) => each.itemId === itemId && each.keep && !each.confirmed);
      return part && listing ? [{ part, listing }] : [];
    });
    const latestFirst = corrections.toSorted((a, b) => +b.createdAt - +a.createdAt);
    send(
      response,
      <ReviewPage
        {...{ cases, total, accuracy }}
        skipped={skip}
        decided={pageOf(latestFirst, decided, DECISIONS_A_PAGE)}
      />,
    );
  });

  router.get('/review/check', async (request, response) => {
    const { skip = 0 } = readQuery(request, { skip: count.optional() });
    const [next, accuracy] = await Promise.all([nextSpotCheck(db, skip, languageOf(request)), measuredAccuracy(db)]);
    send(response, <SpotCheckPage {...{ next, accuracy }} skipped={skip} />);
  });

  router.post('/review/check', readForm, async (request, response) => {
    const {
      part: partId,
      item,
      verdict,
    } = readFields(request, { part: id, item: id, verdict: oneOf(['keep', 'reject']) });
    const [part] = await currentStates(db, [partId], languageOf(request));
    if (!part) throw new InputError(message('part.no_longer'));
    const { runId } = await answerSpotCheck(options, part, item, verdict);
    finish(response, '/review/check', message('listing.corrected', { verdict, card: String(runId !== null) }));
  });

  router.post('/corrections', readForm, async (request, response) => {
    const {
      part: partId,
      item,
      verdict,
    } = readFields(request, { part: id, item: id, verdict: oneOf(LISTING_VERDICTS) });
    const [part] = await currentStates(db, [partId], languageOf(request));
    if (!part) {
      // A correction outlasts the state of a part whose runs were pruned.
      if (verdict !== 'clear') throw new InputError(message('part.no_longer'));
      await forgetCorrection(db, partId, item);
      return finish(response, '/review', message('listing.corrected', { verdict, card: 'false' }));
    }
    const { runId } = await correctListing(options, part, item, verdict);
    finish(response, partPath(part), message('listing.corrected', { verdict, card: String(runId !== null) }));
  });

  router.get('/sellers', async (request, response) => {
    const { q, sort, direction, page } = readQuery(request, {
      q: searchText,
      sort: oneOf(RIVAL_ORDERS).default('parts'),
      direction: oneOf(['asc', 'desc']).default('desc'),
      page: pageNumber,
    });
    const query = { search: q, order: sort, descending: direction === 'desc', limit: PAGE_SIZE };
    const [shop, found, corrected] = await Promise.all([
      readShop(db),
      findPage(page, (offset) => findRivals(db, { ...query, offset })),
      listCorrectedSellers(db),
    ]);
    const rivals = found.rivals.map((rival) => ({ ...rival, own: isOwnSeller(shop, rival) }));
    const blocked = corrected.flatMap(({ verdict, ...seller }) =>
      verdict === 'block' ? [{ ...seller, own: false, correction: verdict }] : [],
    );
    send(response, <SellersPage {...{ rivals, blocked, q }} paging={found.paging} sorting={{ sort, direction }} />);
  });

  router.post('/sellers', readForm, async (request, response) => {
    const { key, name, verdict } = readFields(request, {
      key: z.string().regex(/^(id|name):[^\0]{1,500}$/),
      name: searchText,
      verdict: oneOf([...SELLER_VERDICTS, 'own', 'not_own']),
    });
    const seller = { sellerKey: key, sellerName: name ?? null };
    if (verdict === 'own' || verdict === 'not_own') {
      await setOwnSeller(options, seller, verdict === 'own');
    } else {
      await correctSeller(db, seller, verdict, REVISED_AT_ONCE);
    }
    finish(response, '/sellers', message('sellers.done', { seller: nameOf(seller), verdict }));
  });

  return router;
}
