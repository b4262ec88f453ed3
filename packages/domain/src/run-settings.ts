import { z } from 'zod';

import type { Settings } from './settings.ts';
import type { UserVocabulary } from './verdict.ts';

// These schemas read what any release has stored. A setting added since the first release needs a default that keeps the
// old behaviour, or an interrupted run would no longer be recognised.

const words = z.array(z.string());

/** What a part's listings are judged by. A reparse takes each part's own, so that it follows the latest verdicts. */
export const criteriaSchema = z.object({
  filter: z.object({
    minPrice: z.number(),
    minSellerReviews: z.number(),
    priceValidation: z.boolean(),
    priceFloorRatio: z.number(),
    requireArticulum: z.boolean(),
    vocabulary: z.object({ words, brands: words, sellers: words }),
  }),
  /** The LLM that reviews listings, if any. */
  reviewModel: z.string().nullable(),
  reviewScope: z.enum(['all', 'unconfirmed']).default('all'),
  reviewPhotos: z.number().default(0),
});

export type Criteria = z.output<typeof criteriaSchema>;

export const shopSchema = z.object({
  ownSellers: words.default([]),
  feePercent: z.number().default(0),
  deliveryCost: z.number().default(0),
});

/** The dealer's own side of a margin. */
export type Shop = z.output<typeof shopSchema>;

/** What affects a run's results. It is stored with the run, so that every worker judges alike. */
export const runSettingsSchema = criteriaSchema.extend({
  baseUrl: z.string(),
  search: z.object({
    path: z.string(),
    sort: z.enum(['default', 'date']),
    maxPages: z.number(),
    keepHtml: z.boolean(),
  }),
  minOffers: z.number(),
  cards: z.object({ read: z.boolean(), keepHtml: z.boolean() }),
  /** A reparse takes readings younger than this as they are. */
  reparseIntervalHours: z.number(),
  demandMinHours: z.number().default(12),
  shop: shopSchema.prefault({}),
  demo: z.boolean(),
});

export type RunSettings = z.output<typeof runSettingsSchema>;

/** The part of a run's settings that goes into an appraisal, besides the criteria. */
export const termsSchema = runSettingsSchema.pick({ baseUrl: true, minOffers: true, demandMinHours: true, shop: true });

const NO_VOCABULARY: UserVocabulary = { words: [], brands: [], sellers: [] };

export function shopOf(settings: Settings): Shop {
  return {
    ownSellers: (settings.OWN_SELLERS ?? '').split(/[,\n]/).flatMap((entry) => entry.trim() || []),
    feePercent: settings.SALE_FEE_PERCENT,
    deliveryCost: settings.DELIVERY_COST,
  };
}

export function freezeSettings(settings: Settings, vocabulary: UserVocabulary = NO_VOCABULARY): RunSettings {
  const { words, brands, sellers } = vocabulary;
  return {
    baseUrl: settings.AVITO_BASE_URL,
    search: {
      path: settings.SEARCH_PATH,
      sort: settings.CATALOG_SORT,
      maxPages: settings.CATALOG_MAX_PAGES,
      keepHtml: settings.CATALOG_INCLUDE_HTML,
    },
    filter: {
      minPrice: settings.MIN_PRICE,
      minSellerReviews: settings.MIN_SELLER_REVIEWS,
      priceValidation: settings.ENABLE_PRICE_VALIDATION,
      priceFloorRatio: settings.PRICE_FLOOR_RATIO,
      requireArticulum: settings.REQUIRE_ARTICULUM_IN_TEXT,
      vocabulary: { words, brands, sellers },
    },
    minOffers: settings.MIN_VALIDATED_ITEMS,
    reviewModel: settings.ENABLE_AI_VALIDATION ? (settings.AI_MODEL ?? null) : null,
    reviewScope: settings.AI_REVIEW_SCOPE,
    reviewPhotos: settings.AI_PHOTOS,
    cards: { read: !settings.SKIP_OBJECT_PARSING, keepHtml: settings.OBJECT_INCLUDE_HTML },
    reparseIntervalHours: settings.MIN_REPARSE_INTERVAL_HOURS,
    demandMinHours: settings.DEMAND_MIN_HOURS,
    shop: shopOf(settings),
    demo: false,
  };
}

/** Searches are compared and reused only within one scope. */
export const scopeOf = ({ baseUrl, search }: Pick<RunSettings, 'baseUrl' | 'search'>): string =>
  [baseUrl, search.path, search.sort, search.maxPages].join(' ');

export function regionOf(scope: string): string {
  return scope.split(' ')[1] ?? '';
}
