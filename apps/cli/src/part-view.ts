/** A part's current state, for a terminal. */
import { durationOf, type PartReport } from '@zamer/domain';
import { articulumJson, articulumWarnings, costText, numberText, offerText, outcomeText } from '@zamer/files';
import { message, type Text } from '@zamer/messages';

import { print, printJson, spoken, words } from './terminal.ts';

export function printPartsJson(parts: readonly PartReport[]): void {
  printJson({ articulums: parts.map((part) => articulumJson(part, part.columns, spoken())) });
}

function linesOf(part: PartReport, now: Date): [label: string, Text | false][] {
  const money = (value: number | null) => `${numberText(value, spoken())} ₽`;
  const age = (time: string | null) => durationOf(Math.max(+now - Date.parse(time ?? ''), 0) / 1000);
  const cardTimes = part.listings
    .flatMap(({ keep, verified, readAt }) => (keep && verified && readAt ? readAt : []))
    .sort();
  const { offers, sellers, confirmedOffers, viewsPerDay, viewsToday, marketPrice, margin, ownPrice, ownRank } = part;
  return [
    [
      'offers',
      part.measuredAt !== null &&
        message('part.offers', { offers, sellers, confirmed: confirmedOffers, age: age(part.measuredAt) }),
    ],
    [
      'prices',
      offers > 0 &&
        message('part.prices', {
          min: money(part.minPrice),
          median: money(part.medianPrice),
          source: cardTimes[0]
            ? message('part.from_cards', { age: age(cardTimes[0]) })
            : message('part.from_search', { age: age(part.measuredAt) }),
        }),
    ],
    [
      'confirmed',
      confirmedOffers > 0 &&
        message('part.confirmed', { min: money(part.confirmedMinPrice), median: money(part.confirmedMedianPrice) }),
    ],
    ['in_stock', part.inStockMinPrice !== null && message('part.from', { min: money(part.inStockMinPrice) })],
    [
      'margin',
      margin !== null &&
        message('part.margin', { margin: money(margin), market: money(marketPrice), cost: money(part.cost) }),
    ],
    [
      'net',
      margin !== part.netMargin && message('part.net', { margin: money(part.netMargin), fees: money(part.fees) }),
    ],
    ['certainty', marketPrice !== null && message(`certainty.${part.certainty}`)],
    ['cost', part.cost !== null && costText(part, spoken())],
    ...part.supplierOffers.map((offer): [string, Text] => ['offer', offerText(offer, part, spoken())]),
    ['own', ownPrice !== null && message('part.own', { price: money(ownPrice), rank: ownRank ?? 1 })],
    [
      'demand',
      viewsPerDay !== null
        ? message('part.demand', {
            views: Math.round(viewsPerDay),
            covered: part.demandOffers,
            offers,
            from: age(part.demandFrom),
            to: age(part.demandTo),
          })
        : viewsToday !== null && message('part.views_today', { views: viewsToday, age: age(part.observedAt) }),
    ],
    ['cheapest', part.cheapestUrl ?? false],
  ];
}

export function printParts(parts: readonly PartReport[], now: Date): void {
  for (const [index, part] of parts.entries()) {
    if (index > 0) print('');
    const title = [part.brand, part.articulum, part.name].filter(Boolean).join(' ');
    const isUnmeasured = part.outcome === 'pending';
    const outcome = isUnmeasured ? words(message('sources.not_measured')) : outcomeText(part, spoken());
    print(`${title}: ${outcome}${part.region ? ` (${part.region})` : ''}`);
    for (const [label, text] of linesOf(part, now))
      if (text) print(`  ${words(message('part.label', { label })).padEnd(14)}${words(text)}`);
    // The ages above say how old it is.
    for (const warning of articulumWarnings({ ...part, observedAgain: true }, spoken())) print(`  ! ${warning}`);
  }
}
