import { labelOf, type ListedFigure } from '@zamer/domain';
import { outcomeLabel } from '@zamer/files';
import type { Measure, SummaryQuery } from '@zamer/store';

import type { Reader } from '../reader.ts';

/** What narrows a table, a phrase each. */
export function conditionsOf(query: SummaryQuery, { t, say, date, time, lang }: Reader): string[] {
  const { search, outcome, certainty, mark, changedSince, sellerKey, bounds = [], cells = [], dates = [] } = query;
  const nameOf = (measure: Measure) =>
    typeof measure === 'object' ? measure.column : say(labelOf(measure as ListedFigure));
  const phrases = [
    search && t('condition.search', { text: search }),
    outcome && t('report.filter.outcomes', { outcomes: outcomeLabel(outcome, lang) }),
    query.incomplete && t('report.filter.incomplete'),
    certainty && t('condition.is', { name: t('parts.how_sure'), value: t(`certainty.${certainty}`) }),
    query.opening && t('condition.opening'),
    query.moved && t('condition.moved'),
    query.own && t('condition.own'),
    mark && t('condition.mark', { mark }),
    changedSince && t('condition.changed_since', { time: time(changedSince) }),
    sellerKey && t('condition.is', { name: t('report.column.seller'), value: sellerKey.replace(/^\w+:/, '') }),
    ...bounds.flatMap(({ measure, atLeast, atMost }) => [
      atLeast !== undefined && t('condition.at_least', { name: nameOf(measure), n: atLeast }),
      atMost !== undefined && t('condition.at_most', { name: nameOf(measure), n: atMost }),
    ]),
    ...dates.flatMap(({ column, from, to }) => [
      from && t('condition.from_day', { name: column, day: date(from) }),
      to && t('condition.to_day', { name: column, day: date(to) }),
    ]),
    ...cells.map(({ column, contains }) => t('condition.contains', { name: column, text: contains })),
  ];
  return phrases.filter((phrase): phrase is string => Boolean(phrase));
}
