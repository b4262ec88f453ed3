import { randomUUID } from 'node:crypto';
import { rm } from 'node:fs/promises';

import { InputError, isChange } from '@zamer/domain';
import { PRICE_TABLE_FORMATS, readXmlFeed, saveRepricedFeed } from '@zamer/files';
import { message } from '@zamer/messages';
import * as trade from '@zamer/operations';
import { countStale } from '@zamer/store';
import { type Response, Router } from 'express';
import { z } from 'zod';

import { formOf, readFields, readForm } from '../form-body.ts';
import type { DashboardOptions } from '../options.ts';
import { oneOf, pageNumber, readQuery } from '../query.ts';
import { send } from '../ui/page.tsx';
import type { Upload } from '../uploads/drafts.ts';
import { finish } from '../visit.ts';
import { receiveFeed, sendFeed, sendPriceTable } from './files.ts';
import { FeedPage, KEPT_VIEWS, PricesPage, type RepricedFeed } from './price-pages.tsx';
import { refusing } from './refusing.ts';

/** An old copy of a feed would take newer adverts off the site. */
const FEED_KEPT_MS = 3_600_000;

export function priceRoutes(options: DashboardOptions): Router {
  const { db, settings } = options;
  const router = Router();
  const onPrices = refusing('/reprice');
  const feeds = new Map<string, RepricedFeed>();
  const sayApproved = (response: Response, n: number) =>
    finish(response, '/reprice', message('reprice.approved', { n }));

  async function approvedChanges() {
    const { approved } = await trade.reviewPrices(options);
    if (approved.length === 0) throw new InputError(message('reprice.none_approved'));
    return approved;
  }

  /** The proposals are made again from this very file, and one goes in only if it is the one that was approved. */
  async function repriceFeed({ path, name }: Upload): Promise<RepricedFeed> {
    const approved = await approvedChanges();
    const feed = await readXmlFeed(path, name);
    const possible = new Set((await trade.proposePricesFor(options, feed)).filter(isChange).map(trade.keyOfChange));
    const changes = approved.filter((change) => possible.has(trade.keyOfChange(change)));
    if (changes.length === 0) throw new InputError(message('reprice.all_missed', { name }));
    await saveRepricedFeed(feed, changes, `${path}.xml`);
    const missed = approved.filter((change) => change.id !== null && !possible.has(trade.keyOfChange(change)));
    return {
      id: randomUUID(),
      name,
      path: `${path}.xml`,
      adverts: feed.adverts.length,
      changed: changes.length,
      missed,
    };
  }

  function forget({ id, path }: RepricedFeed): void {
    feeds.delete(id);
    rm(path, { force: true }).catch(() => undefined);
  }

  function keptFeed(id: unknown): RepricedFeed {
    const feed = feeds.get(String(id));
    if (!feed) throw new InputError(message('reprice.gone'));
    return feed;
  }

  router.get('/reprice', async (request, response) => {
    const view = readQuery(request, { page: pageNumber, show: oneOf(KEPT_VIEWS).optional() });
    const [review, stale] = await Promise.all([trade.reviewPrices(options), countStale(db)]);
    send(response, <PricesPage {...view} {...{ review, settings, stale }} />);
  });

  router.post('/reprice/approve', readForm, async (request, response) => {
    const form = formOf(request);
    sayApproved(response, await trade.approveSome(options, form.getAll('shown'), form.getAll('ticked')));
  });

  router.post(
    '/reprice/approve-all',
    readForm,
    onPrices(async (request, response) => {
      sayApproved(response, await trade.approveAll(options, readFields(request, { seen: z.string() }).seen));
    }),
  );

  router.post('/reprice/approve-none', async (_request, response) =>
    sayApproved(response, await trade.approveNone(options)),
  );

  router.get(
    '/reprice/table',
    onPrices(async (request, response) => {
      const { format } = readQuery(request, { format: oneOf(PRICE_TABLE_FORMATS).default('xlsx') });
      await sendPriceTable(response, await trade.priceTableOf(db, await approvedChanges()), format);
    }),
  );

  router.post(
    '/reprice/feed',
    onPrices(async (request, response) => {
      const file = await receiveFeed(request, response);
      if (!file || 'problem' in file) throw new InputError(file?.problem ?? message('reprice.no_file'));
      const feed = await repriceFeed(file).finally(() => rm(file.path, { force: true }));
      for (const older of [...feeds.values()].slice(0, -2)) forget(older);
      feeds.set(feed.id, feed);
      setTimeout(() => forget(feed), FEED_KEPT_MS).unref();
      response.redirect(303, `/reprice/feed/${feed.id}`);
    }),
  );

  router.get(
    '/reprice/feed/:id',
    onPrices(async (request, response) => {
      send(response, <FeedPage feed={keptFeed(request.params.id)} {...readQuery(request, { page: pageNumber })} />);
    }),
  );

  router.get(
    '/reprice/feed/:id/file',
    onPrices(async (request, response) => {
      const { path, name } = keptFeed(request.params.id);
      await sendFeed(response, path, name);
    }),
  );

  return router;
}
