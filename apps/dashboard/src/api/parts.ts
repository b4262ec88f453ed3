import { pipeline } from 'node:stream/promises';

import { OUTCOMES, type PartReport, type PartSummary } from '@zamer/domain';
import { articulumJson, CONTENT_TYPES, pricesCsv } from '@zamer/files';
import type { Language } from '@zamer/messages';
import {
  correctListing,
  correctSeller,
  findSeller,
  LISTING_VERDICTS,
  onePart,
  SELLER_VERDICTS,
} from '@zamer/operations';
import { findParts, readClock, readHistory, readPartsReport } from '@zamer/store';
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
  return articulumJson({ listings: [], gone: [], ...rest }, columns, lang, !('listings' in part));
}

export const partEndpoints = [
  endpoint(
    {
      id: 'listParts',
      method: 'get',
      path: '/parts',
      summary: "List the parts' current states, by number and without their listings",
      query: {
        changedSince: since.describe('Only those that a run or a correction has changed since then'),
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
          }),
        },
      },
    },
    async ({ context: { db }, query, lang }) => {
      const nextChangedSince = new Date(+(await readClock(db)) - OVERLAP_MS).toISOString();
      // A part keeps its number when it changes, so a run at work cannot move it to a page that was read already.
      const { parts, total } = await findParts(db, { ...query, order: 'articulum' }, lang);
      return { parts: parts.map((part) => partJson(part, lang)), ...pageOf(total, query), nextChangedSince };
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
      const points = (await readHistory(db, partId)).filter(({ observedAt }) => Date.parse(observedAt ?? '') >= from);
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
