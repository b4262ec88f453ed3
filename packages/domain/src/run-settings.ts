import type { FilterSettings, UserVocabulary } from './verdict.ts';
import type { Settings } from './settings.ts';

/** What affects a run's results. It is stored with the run, so that every worker judges alike. */
export interface RunSettings {
  baseUrl: string;
  search: { path: string; sort: 'default' | 'date'; maxPages: number; keepHtml: boolean };
  filter: FilterSettings;
  minOffers: number;
  /** The LLM that reviews listings, if any. */
  reviewModel: string | null;
  cards: { read: boolean; keepHtml: boolean };
  /** A reparse carries over readings younger than this. */
  reparseIntervalHours: number;
  demo: boolean;
}

const NO_VOCABULARY: UserVocabulary = { words: [], brands: [], sellers: [] };

export function freezeSettings(settings: Settings, vocabulary: UserVocabulary = NO_VOCABULARY): RunSettings {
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
      vocabulary,
    },
    minOffers: settings.MIN_VALIDATED_ITEMS,
    reviewModel: settings.ENABLE_AI_VALIDATION ? (settings.AI_MODEL ?? null) : null,
    cards: { read: !settings.SKIP_OBJECT_PARSING, keepHtml: settings.OBJECT_INCLUDE_HTML },
    reparseIntervalHours: settings.MIN_REPARSE_INTERVAL_HOURS,
    demo: false,
  };
}
