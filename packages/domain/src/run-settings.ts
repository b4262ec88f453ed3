import { z } from 'zod';

import { isChosen, SETTING_NAMES, type SettingName, type Settings, traitsOf } from './settings.ts';
import type { UserVocabulary } from './verdict.ts';

// These schemas read what any release has stored. A setting that is added needs a default that keeps the old behaviour.

const words = z.array(z.string());

/** What a part's listings are judged by. */
export const criteriaSchema = z.object({
  filter: z.object({
    minPrice: z.number().nullable(),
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
  /** The variables that a person had set. */
  chosen: z.custom<SettingName[]>(Array.isArray).default([]),
});

export type RunSettings = z.output<typeof runSettingsSchema>;

/** The part of a run's settings that goes into an appraisal, besides the criteria. */
export const termsSchema = runSettingsSchema.pick({ baseUrl: true, minOffers: true, demandMinHours: true, shop: true });

const NO_VOCABULARY: UserVocabulary = { words: [], brands: [], sellers: [] };

export const ownSellersOf = ({ OWN_SELLERS = '' }: Pick<Settings, 'OWN_SELLERS'>): string[] =>
  OWN_SELLERS.split(/[,\n]/).flatMap((entry) => entry.trim() || []);

export function freezeSettings(settings: Settings, vocabulary: UserVocabulary = NO_VOCABULARY): RunSettings {
  const values: Partial<Record<SettingName, unknown>> = {
    ...settings,
    VOCABULARY: vocabulary,
    VOCABULARY_FILE: vocabulary,
    OWN_SELLERS: ownSellersOf(settings),
    SKIP_OBJECT_PARSING: !settings.SKIP_OBJECT_PARSING,
    ENABLE_AI_VALIDATION: settings.ENABLE_AI_VALIDATION ? settings.AI_MODEL : undefined,
  };
  const names = SETTING_NAMES.filter((name) => traitsOf(name).frozen);
  const frozen: Record<string, unknown> = { demo: false, chosen: names.filter((name) => isChosen(settings, name)) };
  for (const name of names) {
    const [key = '', inner] = traitsOf(name).frozen!.split('.');
    const value = values[name] ?? null;
    frozen[key] = inner ? { ...(frozen[key] as object), [inner]: value } : value;
  }
  return runSettingsSchema.parse(frozen);
}

/** Searches are compared and reused only within one scope. */
export const scopeOf = ({ baseUrl, search }: Pick<RunSettings, 'baseUrl' | 'search'>): string =>
  [baseUrl, search.path, search.sort, search.maxPages].join(' ');

export function regionOf(scope: string): string {
  return scope.split(' ')[1] ?? '';
}
