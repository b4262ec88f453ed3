/** Orders and prices as files, for the pages and the API alike. */
import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';

import type { PriceTable } from '@zamer/domain';
import {
  CONTENT_TYPES,
  FEED_BYTES,
  FEED_TOO_LARGE,
  priceTable,
  type PriceTableFormat,
  type SupplierOrder,
  supplierWorkbook,
  workbookNames,
} from '@zamer/files';
import type { Request, Response } from 'express';

import { receiveList } from '../uploads/receive-list.ts';
import { languageOf } from '../visit.ts';

export const receiveFeed = (request: Request, response: Response) =>
  receiveList(request, response, { bytes: FEED_BYTES, tooLarge: FEED_TOO_LARGE });

function sendFile(response: Response, name: string, type: string, blocks: AsyncIterable<Uint8Array | string>) {
  response.attachment(name).setHeader('Content-Type', type).setHeader('Cache-Control', 'no-store');
  return pipeline(blocks, response);
}

export const sendWorkbook = (response: Response, order: SupplierOrder) =>
  sendFile(response, workbookNames([order])[0]!, CONTENT_TYPES.xlsx, supplierWorkbook(order, languageOf(response.req)));

export const sendPriceTable = (response: Response, prices: PriceTable, format: PriceTableFormat) =>
  sendFile(
    response,
    `zamer-prices.${format}`,
    CONTENT_TYPES[format],
    priceTable(prices, format, languageOf(response.req)),
  );

/** With no charset, since a feed names its own, and under a name that cannot be taken for the original's. */
export const sendFeed = (response: Response, path: string, name: string) =>
  sendFile(
    response,
    `${name.replace(/(-repriced)?\.\w+$/, '')}-repriced.xml`,
    'application/xml',
    createReadStream(path),
  );
