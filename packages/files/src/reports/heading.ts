/** What a report says of itself, the same in the workbook and on the page. */
import { OLD_AFTER_DAYS, type RunReport } from '@zamer/domain';
import type { Language } from '@zamer/messages';
import { present } from './remarks.ts';
import type { Selection } from './selection.ts';
import { outcomeLabel, say } from './words.ts';

/** A report is of a run, of a check of a few numbers, or of the parts' current states, which belong to no run. */
export function originOf({ id, kind }: RunReport): 'run' | 'check' | 'parts' {
  if (id === 'parts') return id;
  return kind === 'check' ? kind : 'run';
}

export const titleOf = (run: RunReport, lang: Language): string =>
  originOf(run) === 'parts' ? say('parts_title', lang) : run.name;

/** The filters in force, a phrase each. */
export function filterTexts({ filters, lang, run }: Selection): string[] {
  if (run.narrowed) return run.narrowed.conditions;
  const { minOffers, minPrice, maxPrice, incomplete } = filters;
  const outcomes = filters.outcomes?.map((outcome) => outcomeLabel(outcome, lang, run.status)).join(', ');
  return present([
    minOffers !== undefined && say('filter.min_offers', lang, { n: minOffers }),
    minPrice !== undefined && say('filter.min_price', lang, { price: minPrice }),
    maxPrice !== undefined && say('filter.max_price', lang, { price: maxPrice }),
    outcomes && say('filter.outcomes', lang, { outcomes }),
    incomplete && say('filter.incomplete', lang),
  ]);
}

const TERMS = [
  'incomplete',
  'unverified',
  'prices',
  'demand',
  'confirmed',
  'market',
  'certainty',
  'genuine',
  'score',
] as const;

/** The marks and figures that a report explains to its reader. */
export const legendOf = (lang: Language) =>
  TERMS.map((term) => ({
    term: say(`term.${term}`, lang),
    meaning: say(`legend.${term}`, lang, { days: OLD_AFTER_DAYS }),
  }));
