import { rm } from 'node:fs/promises';

import {
  BASKET_LIMITS,
  CAUTIONS,
  CERTAINTIES,
  CHANGE_REASONS,
  InputError,
  isChange,
  KEEP_REASONS,
  ORDER_STATES,
  type PriceProposal,
} from '@zamer/domain';
import * as files from '@zamer/files';
import { CONTENT_TYPES } from '@zamer/files';
import { message } from '@zamer/messages';
import * as trade from '@zamer/operations';
import { listOrders } from '@zamer/store';
import { z } from 'zod';

import { receiveFeed, sendFeed, sendPriceTable, sendWorkbook } from '../trade/files.ts';
import { named } from './answers.ts';
import { checked, endpoint, text } from './endpoint.ts';
import { ApiError } from './errors.ts';
import { refusalError } from './uploads.ts';

const open = z.looseObject;
const maybeFigure = z.number().nullable();
const maybeText = z.string().nullable();
const time = z.iso.datetime();

const PART = { articulum: z.string(), brand: maybeText, name: maybeText, marketPrice: maybeFigure };

const LINE = {
  ...PART,
  supplier: z.string(),
  spelling: z.string().describe("The supplier's"),
  quantity: z.int(),
  price: z.number().describe('Of one piece, in `currency`'),
  currency: z.string(),
  cost: z.number().describe('Of one piece, landed, in roubles'),
  amount: z.number().describe('`cost` times `quantity`'),
  leadDays: maybeFigure,
  listedAt: time,
  netMargin: maybeFigure,
};

const basket = named(
  'Basket',
  open({
    total: z.number(),
    lines: z.array(open({ ...LINE, score: maybeFigure, cautions: z.array(z.enum(CAUTIONS)) })),
  }),
);

const order = named(
  'Order',
  open({
    id: z.string(),
    supplier: z.string(),
    state: z.enum(ORDER_STATES),
    placedAt: time,
    closedAt: time.nullable(),
    dueAt: time.nullable(),
    parts: z.int(),
    total: z.number(),
  }),
);

const orders = named('Orders', open({ orders: z.array(order) }));

const placedLine = open({
  ...LINE,
  marketPriceNow: maybeFigure,
  netMarginNow: maybeFigure,
  certaintyNow: z.enum(CERTAINTIES),
});

const proposal = named(
  'PriceProposal',
  open({
    ...PART,
    id: maybeText.describe("The advert's `Id`"),
    oldPrice: z.number(),
    newPrice: maybeFigure,
    reason: z.enum([...CHANGE_REASONS, ...KEEP_REASONS]),
    reasonText: z.string(),
    cost: maybeFigure,
    floor: maybeFigure,
    marginBefore: maybeFigure,
    marginAfter: maybeFigure,
    marketSeller: maybeText,
    marketUrl: maybeText,
    certainty: z.enum(CERTAINTIES),
  }),
);

const proposals = named('PriceProposals', open({ changes: z.array(proposal), unchanged: z.array(proposal) }));

const ID = { id: text(20) };

const only = z
  .union([text(200), z.array(text(200))])
  .optional()
  .describe("Approve only this advert's `Id` or this part number. Repeat it for each");

const narrowed = (all: readonly PriceProposal[], names: z.output<typeof only>) =>
  names === undefined ? all : trade.narrowChanges(all, [names].flat());

const wantedPart = z.strictObject({
  articulum: text(100),
  brand: text(100).nullish(),
  supplier: text(trade.MOST_NAME_LENGTH).optional().describe('Default: the best'),
  quantity: z.int().min(1).max(BASKET_LIMITS.quantity).optional().describe("Default: the supplier's least"),
});

const feedForm = z.strictObject({
  only: text(1_000_000).optional().describe("Approve only these adverts' `Id` or part numbers, one a line"),
});

export const tradeEndpoints = [
  endpoint(
    {
      id: 'proposeOrder',
      method: 'get',
      path: '/order',
      summary: 'Propose what to order for a budget. Nothing is stored',
      query: {
        budget: z.coerce.number().positive().max(BASKET_LIMITS.budget).describe('In roubles'),
        maxLeadDays: z.coerce.number().int().min(0).max(BASKET_LIMITS.leadDays).optional(),
      },
      answers: { 200: { about: 'The lines, the best first', schema: basket } },
    },
    async ({ context, query: { budget, maxLeadDays = null } }) => {
      await trade.catchUp(context);
      return files.basketJson(await trade.proposeBasket(context.db, { budget, maxLeadDays }));
    },
  ),

  endpoint(
    {
      id: 'placeOrders',
      method: 'post',
      path: '/orders',
      summary: "Remember these lines as ordered, at the present lists' prices. Nothing is sent to a supplier",
      body: z.strictObject({ lines: z.array(wantedPart).min(1).max(5000) }),
      answers: { 201: { about: 'One order for each supplier', schema: orders } },
    },
    async ({ context: { db }, body, response }) => {
      const placed = await trade.placeOrders(db, await trade.wantedLines(db, body().lines));
      response.status(201);
      return { orders: placed };
    },
  ),

  endpoint(
    {
      id: 'listOrders',
      method: 'get',
      path: '/orders',
      summary: 'List the placed orders, the open ones first',
      query: { state: z.enum(ORDER_STATES).optional() },
      answers: { 200: { about: 'The orders', schema: orders } },
    },
    async ({ context: { db }, query: { state } }) => ({ orders: await listOrders(db, state && { state }) }),
  ),

  endpoint(
    {
      id: 'getOrder',
      method: 'get',
      path: '/orders/{id}',
      summary: "Read an order with the market then and now, or download its supplier's workbook",
      params: ID,
      query: { format: z.enum(['json', 'xlsx']).default('json') },
      answers: {
        200: { about: 'The order', schema: order.extend({ lines: z.array(placedLine) }), types: [CONTENT_TYPES.xlsx] },
      },
    },
    async ({ context: { db }, params, query, response }) => {
      const placed = await trade.getOrder(db, params.id);
      const lines = await trade.linesOfOrder(db, placed);
      if (query.format === 'json') return files.orderJson(placed, lines);
      await sendWorkbook(response, { supplier: placed.supplier, lines, date: placed.placedAt });
      return undefined;
    },
  ),

  endpoint(
    {
      id: 'markOrder',
      method: 'put',
      path: '/orders/{id}',
      summary: 'Mark an order as received or dropped, or open it again',
      params: ID,
      body: z.strictObject({ state: z.enum(ORDER_STATES) }),
      answers: { 200: { about: 'The order', schema: order } },
    },
    ({ context: { db }, params, body }) => trade.markOrder(db, params.id, body().state),
  ),

  endpoint(
    {
      id: 'proposePrices',
      method: 'get',
      path: '/reprice',
      summary: 'Propose new prices for your adverts and your stock, or download them as a table',
      query: { format: z.enum(['json', ...files.PRICE_TABLE_FORMATS]).default('json'), only },
      answers: { 200: { about: 'The proposals', schema: proposals, types: [CONTENT_TYPES.xlsx, CONTENT_TYPES.csv] } },
    },
    async ({ context, query, lang, response }) => {
      await trade.catchUp(context);
      const chosen = narrowed(await trade.proposePrices(context), query.only);
      if (query.format === 'json') return files.proposalsJson(chosen, lang);
      const prices = await trade.priceTableOf(context.db, chosen.filter(isChange));
      await sendPriceTable(response, prices, query.format);
      return undefined;
    },
  ),

  endpoint(
    {
      id: 'repriceFeed',
      method: 'post',
      path: '/reprice',
      summary:
        'Send your XML feed as `list`, and get it back with the new prices, or get its proposals. It is not loaded',
      query: { format: z.enum(['xml', 'json']).default('xml') },
      form: feedForm,
      answers: { 200: { about: 'The checked feed, or the proposals', schema: proposals, types: ['application/xml'] } },
    },
    async ({ context, query, lang, request, response }) => {
      const file = await receiveFeed(request, response);
      if (!file) throw new ApiError('invalid_request', message('api.noFile'));
      if ('problem' in file) throw refusalError(file);
      const copy = `${file.path}.xml`;
      try {
        const fields = checked(feedForm, { ...(request.body as object) }, 'form', lang);
        const feed = await files.readXmlFeed(file.path, file.name).catch((error: unknown) => {
          throw error instanceof InputError ? new ApiError('bad_list', error.text) : error;
        });
        await trade.catchUp(context);
        const chosen = narrowed(await trade.proposePricesFor(context, feed), fields.only?.trim().split(/\s*\n\s*/));
        if (query.format === 'json') return files.proposalsJson(chosen, lang);
        await files.saveRepricedFeed(feed, chosen.filter(isChange), copy);
        await sendFeed(response, copy, file.name);
        return undefined;
      } finally {
        await Promise.all([file.path, copy].map((path) => rm(path, { force: true })));
      }
    },
  ),
];
