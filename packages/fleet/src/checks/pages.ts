import { cardUrl, fieldCoverage, searchUrl } from '@zamer/avito';
import { resultText, type Page, type Purpose, type Settings } from '@zamer/domain';
import { type PlainCode, message } from '@zamer/messages';

import type { Checkup, Sample } from '../site/checkup.ts';
import type { Finding } from './finding.ts';

/** A removed listing shows nothing about the parser, so another is tried. */
const MOST_CARDS = 3;

const ADVICE: Partial<Record<Page['kind'] | 'none', PlainCode>> = {
  none: 'doctor.advice.network',
  empty: 'doctor.advice.empty',
  challenge: 'doctor.advice.captcha',
};

const pageOf = (sample: Sample) => ('result' in sample && sample.result.kind === 'answer' ? sample.result.page : null);

function judge(check: Purpose['kind'], sample: Sample): Finding {
  if ('waitedFor' in sample)
    return { check, level: 'failure', detail: message('doctor.not_tried', { why: sample.waitedFor }) };
  const { result, outcome, exit } = sample;
  const page = pageOf(sample);
  const fields = page ? fieldCoverage(page) : [];
  const params = { result: resultText(result), exit };
  if (outcome === 'read' && page?.kind !== 'empty' && !fields.some(({ essential, read }) => essential && read === 0))
    return { check, level: 'ok', detail: message('doctor.page', params), fields };
  const advice = message(ADVICE[page?.kind ?? 'none'] ?? 'doctor.advice.see_page');
  const html = result.kind === 'answer' ? String(result.html) : undefined;
  return { check, level: 'failure', detail: message('doctor.page_off', { ...params, advice }), fields, html };
}

/** One search, and one of the cards that it finds. */
export async function* checkPages(checkup: Checkup, settings: Settings, articulum: string): AsyncGenerator<Finding> {
  const { AVITO_BASE_URL: baseUrl, SEARCH_PATH: path, CATALOG_SORT: sort } = settings;
  const search = await checkup.load(searchUrl({ baseUrl, path, sort, query: articulum, page: 1 }), { kind: 'search' });
  yield judge('search', search);
  const results = pageOf(search);
  for (const listing of results?.kind === 'catalog' ? results.listings.slice(0, MOST_CARDS) : []) {
    const card = await checkup.load(cardUrl(baseUrl, listing), { kind: 'card', itemId: listing.itemId });
    yield judge('card', card);
    if (pageOf(card)?.kind !== 'removed') return;
  }
}
