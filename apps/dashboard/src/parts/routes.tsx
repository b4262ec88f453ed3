import { failuresOf } from '@zamer/domain';
import { readTypedList } from '@zamer/files';
import { readStatus } from '@zamer/fleet';
import { findNextLook, historyOf, isOfBrand, lookUp } from '@zamer/operations';
import {
  findParts,
  findRows,
  findRun,
  isUnfinished,
  listCorrectedSellers,
  listViews,
  lookUpParts,
  readClock,
  readOverview,
  readPartsReport,
  readRegionalPrices,
  readTrends,
  type Run,
  sellerNamed,
} from '@zamer/store';
import { type Request, Router } from 'express';

import type { DashboardOptions } from '../options.ts';
import { findPage, PAGE_SIZE, pageNumber, readQuery, searchText } from '../query.ts';
import { send } from '../ui/page.tsx';
import type { Sorting } from '../ui/table.tsx';
import { languageOf } from '../visit.ts';
import { sendReport } from './download.ts';
import { PartPage, UnknownPartPage } from './part-page.tsx';
import type { PartsTable } from './results.tsx';
import { BuyPage, MinePage, OpeningsPage, PartsPage } from './table-pages.tsx';
import { LIST_ORDER, MOST_OWN_COLUMNS, readView } from './view.ts';

export const DETAIL_PAGES = { kept: pageNumber, rejected: pageNumber, history: pageNumber };

/** The search as a part number, if it reads as one. */
async function asNumber(search: string | undefined): Promise<string | undefined> {
  if (!search || !/\d/.test(search)) return undefined;
  const list = await readTypedList([search]).catch(() => null);
  return list?.entries.length === 1 ? list.entries[0]!.spelling : undefined;
}

export function partRoutes(options: DashboardOptions): Router {
  const { db, settings } = options;
  const router = Router();
  const workOf = async (run: Run | null) => ({ run, status: await readStatus(options, run) });

  async function readTable(request: Request, order: Sorting, usual: PartsTable['usual'] = {}): Promise<PartsTable> {
    const counts = await readOverview(db);
    const columns = counts.columns.slice(0, MOST_OWN_COLUMNS);
    const view = readView(request, columns, order, usual);
    const among = view.query.outcome === 'pending' ? 'known' : 'measured';
    const find = (offset: number) =>
      findParts(db, { ...view.query, among, offset, limit: PAGE_SIZE }, languageOf(request));
    const [{ parts, paging }, views, now] = await Promise.all([
      findPage(view.page, find),
      listViews(db),
      readClock(db),
    ]);
    return { view, usual, parts, trends: await readTrends(db, parts), paging, columns, counts, views, now };
  }

  router.get('/buy', async (request, response) => {
    const [table, latest] = await Promise.all([
      readTable(request, { sort: 'buy', direction: 'desc' }, { mark: 'not_aside' }),
      findRun(db),
    ]);
    send(response, <BuyPage {...table} demo={latest?.settings.demo ?? false} />);
  });

  router.get('/openings', async (request, response) => {
    const order = { sort: 'genuineViewsPerDay', direction: 'desc' } as const;
    send(response, <OpeningsPage {...await readTable(request, order, { opening: 'on', mark: 'not_aside' })} />);
  });

  router.get('/mine', async (request, response) =>
    send(
      response,
      <MinePage {...await readTable(request, { sort: 'undercutBy', direction: 'desc' }, { own: 'on' })} />,
    ),
  );

  router.get('/parts', async (request, response) => {
    const table = await readTable(request, LIST_ORDER);
    const { search, sellerKey } = table.view.query;
    const number = await asNumber(search);
    const isUnseen = number !== undefined && table.paging.total === 0;
    const isKnown = isUnseen && (await lookUpParts(db, number)).length > 0;
    // A superseded number stands in no row of the table.
    if (isKnown && Object.keys(request.query).length === 1)
      return response.redirect(`/parts/${encodeURIComponent(number)}`);
    const [listed] = isUnseen && !isKnown ? await findRows(db, number) : [];
    const sellerName = sellerKey ? ((await sellerNamed(db, sellerKey)) ?? sellerKey) : undefined;
    send(response, <PartsPage {...table} {...{ number, listed, sellerName }} />);
  });

  router.get('/parts.report', async (request, response) => {
    const { columns, measured } = await readOverview(db);
    const view = readView(request, columns.slice(0, MOST_OWN_COLUMNS), LIST_ORDER);
    await sendReport(response, 'zamer-parts', view, measured, (lang) =>
      readPartsReport(db, view.query, lang, settings.MIN_VALIDATED_ITEMS),
    );
  });

  router.get('/parts/:number', async (request, response) => {
    const number = request.params.number.replace(/\p{C}/gu, '').slice(0, 200);
    const {
      brand = '',
      check,
      ...pages
    } = readQuery(request, { ...DETAIL_PAGES, brand: searchText, check: searchText });
    // Read first, so that a check which has ended is never shown beside the state before it.
    const checked = check ? await findRun(db, check) : null;
    const work = await workOf(checked && isUnfinished(checked) ? checked : null);
    const parts = await lookUp(db, number, languageOf(request));
    const part = brand
      ? parts.find((each) => isOfBrand(each, brand))
      : (parts.find(({ brandKey }) => !brandKey) ?? parts[0]);
    if (!part)
      return send(
        response.status(work.run ? 200 : 404),
        <UnknownPartPage {...work} {...{ number, brand }} failed={checked} />,
      );
    const [history, regions, corrected, now, look] = await Promise.all([
      historyOf(db, part.partId),
      readRegionalPrices(db, part.partId),
      listCorrectedSellers(db),
      readClock(db),
      findNextLook(options, part.partId),
    ]);
    const others = parts.filter((other) => other !== part);
    const hasFailed = checked && !work.run && (checked.status === 'cancelled' || failuresOf(checked) > 0);
    const failed = hasFailed && (part.measuredAt ?? '') < checked.createdAt ? checked : null;
    const city = settings.OWN_CITY;
    send(
      response,
      <PartPage {...work} {...{ part, others, history, corrected, pages, now, regions, city, failed, look }} />,
    );
  });

  return router;
}
