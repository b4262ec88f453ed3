import type { Report } from '@zamer/domain';
import { CONTENT_TYPES, REPORT_FORMATS, writeReport } from '@zamer/files';
import type { Language } from '@zamer/messages';
import type { Response } from 'express';

import { oneOf, readQuery } from '../query.ts';
import { languageOf } from '../visit.ts';
import type { View } from './view.ts';

/** Sends the rows of a view as a file. The store chooses them; the filters that a report can name are given to it too. */
export async function sendReport(
  response: Response,
  name: string,
  { query }: View,
  read: (lang: Language) => Report | Promise<Report>,
) {
  const { format, summaryOnly } = readQuery(response.req, {
    format: oneOf(REPORT_FORMATS).default('xlsx'),
    summaryOnly: oneOf(['on']).optional(),
  });
  const lang = languageOf(response.req);
  const [offers, price] = ['offers', 'minPrice'].map((figure) =>
    query.bounds?.find(({ measure }) => measure === figure),
  );
  const report = await read(lang);
  response.attachment(`${name}.${format}`).set('Content-Type', CONTENT_TYPES[format]);
  await writeReport(report, format, response, {
    lang,
    summaryOnly: summaryOnly === 'on',
    minOffers: offers?.atLeast,
    minPrice: price?.atLeast,
    maxPrice: price?.atMost,
    outcomes: query.outcome && [query.outcome],
    incomplete: query.incomplete || undefined,
  });
  response.end();
}
