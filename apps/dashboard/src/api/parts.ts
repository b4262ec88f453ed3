import { pipeline } from 'node:stream/promises';

import { OUTCOMES, type PartReport, type PartSummary } from '@zamer/domain';
import { articulumJson, CONTENT_TYPES, pricesCsv } from '@zamer/files';
import type { Language } from '@zamer/messages';
import {
  correctListing,
  correctSeller,
  findSeller,
  historyOf,
  LISTING_VERDICTS,
  markPart,
  onePart,
  removePart,
  REVISED_AT_ONCE,
  reviseParts,
  SELLER_VERDICTS,
} from '@zamer/operations';
import { findParts, readClock, readPartsReport, readRestoredAt } from '@zamer/store';
import { z } from 'zod';

import * as answers from './answers.ts';
import { endpoint, pageOf, PAGING, text } from './endpoint.ts';

/** A change has the time at which its transaction began, and shows only once that has ended. */
const OVERLAP_MS = 120_000;

const NUMBER = { number: text(100).describe('In any spelling') };
const BRAND = { brand: text(100).optional().describe('Where several suppliers share the number') };

const since = z
  .union(
    [z.iso.datetime({ offset: true }), z.iso.date()],
    'Give a time such as 2026-02-01T00:00:00Z, and write a + in it as %2B',
  )
  .transform((time) => new Date(time))
  .optional();

function partJson(part: PartSummary | PartReport, lang: Language) {
  const { partId: _, columns, ...rest } = part;
  return articulumJson({ listings: [], gone: [], departures: [], ...rest }, columns, lang, !('listings' in part));
}

export const partEndpoints = [
  endpoint(
    {
      id: 'listParts',
      method: 'get',
      path: '/parts',
      summary: "List the parts' current states, by number and without their listings",
      query: {
        changedSince: since.describe(
          'Only those that have changed since then. One that was pruned or removed comes with the outcome `pending`',
        ),
        search: text(200).optional().describe('A piece of a number, or of one of your cells'),
        outcome: z.enum(OUTCOMES).optional(),
        ...PAGING,
      },
      answers: {
        200: {
          about: 'A page of parts',
          schema: z.looseObject({
            parts: z.array(answers.partSummary),
            ...answers.PAGE,
            nextChangedSince: z.iso
              .datetime()
              .describe("Give the first page's as `changedSince` next time, and no change is missed"),
            startOver: z
              .boolean()
              .describe(
                'A backup was restored since `changedSince`. These are all the parts: drop any other from your copy',
              ),
          }),
        },
      },
    },
    async ({ context: { db }, query, lang }) => {
      const nextChangedSince = new Date(+(await readClock(db)) - OVERLAP_MS).toISOString();
      const restoredAt = await readRestoredAt(db);
      const startOver = Boolean(query.changedSince && restoredAt && restoredAt >= query.changedSince);
      const [changedSince, among] = [
        startOver ? undefined : query.changedSince,
        query.changedSince && ('ever' as const),
      ];
      await reviseParts(db, null, REVISED_AT_ONCE);
      // A part keeps its number when it changes, so a run at work cannot move it to a page that was read already.
      const { parts, total } = await findParts(db, { ...query, changedSince, among, order: 'articulum' }, lang);
      return { parts: parts.map((part) => partJson(part, lang)), ...pageOf(total, query), nextChangedSince, startOver };
    },
  ),

  endpoint(
    {
      id: 'getPart',
      method: 'get',
      path: '/parts/{number}',
      summary: "Read a part's current state. It makes no request to the site",
      params: NUMBER,
      query: BRAND,
      answers: { 200: { about: 'The part with its listings', schema: answers.part } },
    },
    async ({ context, params, query, lang }) =>
      partJson(await onePart(context.db, params.number, lang, query.brand), lang),
  ),

  endpoint(
    {
      id: 'removePart',
      method: 'delete',
      path: '/parts/{number}',
      summary: 'Remove a part from every source and table, until a list or a check names it again',
      params: NUMBER,
      query: BRAND,
      answers: { 200: { about: 'The part that was removed', schema: z.looseObject({ articulum: z.string() }) } },
    },
    async ({ context: { db }, params, query, lang }) => {
      const { partId, articulum } = await onePart(db, params.number, lang, query.brand);
      await removePart(db, partId);
      return { articulum };
    },
  ),

  endpoint(
    {
      id: 'markPart',
      method: 'put',
      path: '/parts/{number}/mark',
      summary: 'Star a part, put it aside, or neither',
      params: NUMBER,
      query: BRAND,
      body: z.strictObject({ mark: z.enum(['starred', 'aside']).nullable() }),
      answers: { 200: { about: 'The part as it now is', schema: answers.part } },
    },
    async ({ context: { db }, params, query, body, lang }) => {
      const { mark } = body();
      const part = await onePart(db, params.number, lang, query.brand);
      await markPart(db, part.partId, mark);
      return partJson({ ...part, mark }, lang);
    },
  ),

  endpoint(
    {
      id: 'getHistory',
      method: 'get',
      path: '/parts/{number}/history',
      summary: "Read a part's history, oldest first",
      params: NUMBER,
      query: { ...BRAND, changedSince: since.describe('Only the points that were observed since then'), ...PAGING },
      answers: {
        200: {
          about: 'A page of points',
          schema: z.looseObject({ history: z.array(answers.historyPoint), ...answers.PAGE }),
        },
      },
    },
    async ({ context: { db }, params, query, lang }) => {
      const { partId } = await onePart(db, params.number, lang, query.brand);
      const from = +(query.changedSince ?? 0);
      const points = (await historyOf(db, partId)).filter(({ observedAt }) => Date.parse(observedAt ?? '') >= from);
      return { history: points.slice(query.offset, query.offset + query.limit), ...pageOf(points.length, query) };
    },
  ),

  endpoint(
    {
      id: 'correctListing',
      method: 'put',
      path: '/parts/{number}/listings/{itemId}/verdict',
      summary: 'Give your own verdict on a listing. It outlasts runs',
      params: { ...NUMBER, itemId: z.string().regex(/^[1-9]\d{0,17}$/) },
      query: BRAND,
      body: z.strictObject({ verdict: z.enum(LISTING_VERDICTS) }),
      answers: {
        200: {
          about: 'The part as it now is',
          schema: z.looseObject({
            part: answers.part,
            runId: z.string().nullable().describe('The run that reads a card which is now wanted'),
          }),
        },
      },
    },
    async ({ context, params, query, body, lang }) => {
      const { verdict } = body();
      const read = () => onePart(context.db, params.number, lang, query.brand);
      const { runId } = await correctListing(context, await read(), params.itemId, verdict);
      return { part: partJson(await read(), lang), runId };
    },
  ),

  endpoint(
    {
      id: 'correctSeller',
      method: 'put',
      path: '/sellers/{seller}/verdict',
      summary: 'Block or trust a seller for every part',
      params: { seller: text(500).describe("A listing's `sellerKey`") },
      body: z.strictObject({ verdict: z.enum(SELLER_VERDICTS) }),
      answers: { 200: { about: 'How many parts it affects', schema: z.looseObject({ parts: z.int() }) } },
    },
    async ({ context: { db }, params, body }) => {
      const { verdict } = body();
      return correctSeller(db, await findSeller(db, params.seller), verdict);
    },
  ),

  endpoint(
    {
      id: 'getPrices',
      method: 'get',
      path: '/prices.csv',
      summary: "Every part's current prices, in fixed columns",
      answers: { 200: { about: 'UTF-8, with semicolons and decimal commas', types: [CONTENT_TYPES.csv] } },
    },
    async ({ context: { db, settings }, lang, response }) => {
      const report = await readPartsReport(db, { order: 'articulum' }, lang, settings.MIN_VALIDATED_ITEMS);
      response.attachment('prices.csv').set('Content-Type', CONTENT_TYPES.csv);
      await pipeline(pricesCsv(report), response).catch((error: NodeJS.ErrnoException) => {
        // The reader left.
        if (error.code !== 'ERR_STREAM_PREMATURE_CLOSE') throw error;
      });
      return undefined;
    },
  ),
];
