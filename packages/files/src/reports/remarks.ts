/** Why figures are missing, or need care. */
import type { ArticulumSummary, ListingReport, ReadingReport, RunReport, RunStatus } from '@zamer/domain';
import { type Language, reasonText } from '@zamer/messages';
import { dayText, numberText } from './figures.ts';
import { failureText, incompleteText, say } from './words.ts';

/** Those of the phrases whose condition held. */
export const present = (phrases: (string | false | null | undefined)[]): string[] =>
  phrases.filter((phrase): phrase is string => Boolean(phrase));

export function runWarnings({ demo, status }: Pick<RunReport, 'demo' | 'status'>, lang: Language): string[] {
  return present([demo && say('warning.demo', lang), status !== 'finished' && say(`warning.${status}`, lang)]);
}

export const hasUnconfirmedMinimum = ({ minPrice, minPriceConfirmed }: ArticulumSummary): boolean =>
  minPrice !== null && !minPriceConfirmed;

export function articulumWarnings(summary: ArticulumSummary, lang: Language): string[] {
  const { failure, observedAt, offers, belowMinPrice, demandOffers, unverifiedOffers, fallenCounters } = summary;
  return present([
    failure && say('failed', lang, { why: failureText(failure, lang, summary.failureDetail) }),
    summary.incomplete && incompleteText(summary.incompleteReason, lang),
    observedAt && !summary.observedAgain && say('mark.not_read_since', lang, { day: dayText(observedAt, lang) }),
    hasUnconfirmedMinimum(summary) && say('mark.unconfirmed_minimum', lang),
    belowMinPrice > 0 &&
      say('mark.below_min_price', lang, { n: belowMinPrice, from: numberText(summary.belowMinPriceFrom, lang) }),
    summary.viewsPerDay !== null &&
      demandOffers < offers &&
      say('mark.demand_covers', lang, { covered: demandOffers, offers }),
    summary.demandIsRough && summary.score !== null && say('mark.rough_demand', lang),
    unverifiedOffers > 0 && say('mark.unverified_prices', lang, { n: unverifiedOffers, offers }),
    summary.ownRejectedReason &&
      say('mark.own_rejected', lang, {
        price: numberText(summary.ownRejectedPrice, lang),
        why: reasonText(summary.ownRejectedReason, lang),
      }),
    fallenCounters > 0 && say('mark.counters_fell', lang, { n: fallenCounters }),
  ]);
}

export function readingRemarks(reading: ReadingReport, lang: Language): string[] {
  return reading.viewsFell ? [say('mark.counter_fell', lang)] : [];
}

export function listingRemarks(listing: ListingReport, lang: Language, status?: RunStatus): string[] {
  const { keep, verified, repeatOf, appeared } = listing;
  return present([
    keep === null && say(status === 'cancelled' ? 'mark.never_judged' : 'mark.unjudged', lang),
    keep && !verified && say('mark.unverified', lang),
    repeatOf && say('mark.repeat', lang, { item: repeatOf }),
    appeared && say('mark.appeared', lang),
    ...readingRemarks(listing, lang),
  ]);
}
