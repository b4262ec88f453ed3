import { BASKET_LIMITS, InputError, ORDER_STATES, totalOf } from '@zamer/domain';
import { message } from '@zamer/messages';
import * as trade from '@zamer/operations';
import { countStale, listOrders, readClock } from '@zamer/store';
import { Router } from 'express';
import { z } from 'zod';

import { NotFound } from '../failures.tsx';
import { formOf, readFields, readForm } from '../form-body.ts';
import type { DashboardOptions } from '../options.ts';
import { oneOf, pageNumber, readQuery, readValues, searchText, typedNumber } from '../query.ts';
import { send } from '../ui/page.tsx';
import { finish } from '../visit.ts';
import { BasketPage } from './basket-page.tsx';
import { sendWorkbook } from './files.ts';
import { OrderPage, OrdersPage } from './order-pages.tsx';
import { refusing } from './refusing.ts';

const quantityFrom = (least: number) => typedNumber(z.int().min(least).max(BASKET_LIMITS.quantity));

const SEEN = { supplier: searchText.unwrap(), seen: z.string() };

export function orderRoutes({ db }: DashboardOptions): Router {
  const router = Router();
  const onBasket = refusing('/order');

  router.get('/order', async (request, response) => {
    const { page } = readQuery(request, { page: pageNumber });
    const [basket, hasSuppliers, stale] = await Promise.all([
      trade.readBasket(db),
      trade.hasSuppliers(db),
      countStale(db),
    ]);
    send(response, <BasketPage {...{ basket, page, hasSuppliers, stale }} />);
  });

  router.post(
    '/order/propose',
    readForm,
    onBasket(async (request, response) => {
      const { budget, maxLeadDays = null } = readFields(request, {
        budget: typedNumber(z.number().min(0).max(BASKET_LIMITS.budget)),
        maxLeadDays: typedNumber(z.int().min(0).max(BASKET_LIMITS.leadDays)).optional(),
      });
      const lines = await trade.refillBasket(db, { budget, maxLeadDays });
      if (lines.length === 0) return finish(response, '/order', message('basket.nothing'), 'bad');
      finish(response, '/order', message('basket.proposed', { n: lines.length, total: totalOf(lines) }));
    }),
  );

  router.post(
    '/order/add',
    readForm,
    onBasket(async (request, response) => {
      const wanted = readFields(request, {
        articulum: searchText.unwrap(),
        brand: searchText,
        quantity: quantityFrom(1).optional(),
      });
      const { articulum: number, quantity: n, supplier } = await trade.addToBasket(db, wanted);
      finish(response, '/order', message('basket.added', { number, n, supplier }));
    }),
  );

  router.post(
    '/order/edit',
    readForm,
    onBasket(async (request, response) => {
      const form = formOf(request);
      const [suppliers, quantities] = [form.getAll('supplier'), form.getAll('quantity')];
      const edits = form.getAll('part').map((partId, at) => {
        const typed = { supplier: suppliers[at], quantity: partId === form.get('remove') ? 0 : quantities[at] };
        return { partId, ...readValues(typed, { supplier: SEEN.supplier, quantity: quantityFrom(0) }) };
      });
      await trade.editBasket(db, edits);
      finish(response, '/order', message('basket.saved'));
    }),
  );

  router.post('/order/empty', async (_request, response) => {
    await trade.emptyBasket(db);
    finish(response, '/order', message('basket.emptied'));
  });

  router.get(
    '/order/workbook',
    onBasket(async (request, response) => {
      const { supplier, seen } = readQuery(request, SEEN);
      const lines = await trade.inSuppliersWords(db, await trade.linesAsSeen(db, supplier, seen));
      await sendWorkbook(response, { supplier, lines, date: (await readClock(db)).toISOString() });
    }),
  );

  router.post(
    '/order/place',
    readForm,
    onBasket(async (request, response) => {
      const { supplier, seen } = readFields(request, SEEN);
      finish(response, '/order', trade.placedText(await trade.placeFromBasket(db, supplier, seen)));
    }),
  );

  router.get('/orders', async (request, response) => {
    send(response, <OrdersPage orders={await listOrders(db)} {...readQuery(request, { page: pageNumber })} />);
  });

  async function readOrder(id: string) {
    const order = await trade.getOrder(db, id).catch((error: unknown) => {
      throw error instanceof InputError ? new NotFound(error.text) : error;
    });
    return { order, lines: await trade.linesOfOrder(db, order) };
  }

  router.get('/orders/:id', async (request, response) => {
    send(response, <OrderPage {...await readOrder(request.params.id)} {...readQuery(request, { page: pageNumber })} />);
  });

  router.get('/orders/:id/workbook', async (request, response) => {
    const { order, lines } = await readOrder(request.params.id);
    await sendWorkbook(response, { supplier: order.supplier, lines, date: order.placedAt });
  });

  router.post('/orders/:id', readForm, async (request, response) => {
    const { state } = readFields(request, { state: oneOf(ORDER_STATES) });
    finish(response, '/orders', trade.markedText(await trade.markOrder(db, request.params.id, state)));
  });

  return router;
}
