import type { Report } from '@zamer/domain';
import { CONTENT_TYPES, REPORT_FORMATS, writeReport } from '@zamer/files';
import type { Language } from '@zamer/messages';
import type { Response } from 'express';

import { oneOf, readQuery } from '../query.ts';
import { READERS } from '../reader.ts';
import { languageOf } from '../visit.ts';
import { conditionsOf } from './conditions.ts';
import type { View } from './view.ts';

/** Sends the rows of a view as a file. The store chooses them, out of `total`, and the file says how. */
export async function sendReport(
  response: Response,
  name: string,
  { query }: View,
  total: number,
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
  const conditions = conditionsOf(query, READERS[lang]);
  const run = { ...report.run, ...(conditions.length > 0 && { narrowed: { conditions, total } }) };
  response.attachment(`${name}.${format}`).set('Content-Type', CONTENT_TYPES[format]);
  await writeReport({ ...report, run }, format, response, {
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
