export const LANGUAGES = ['en', 'ru'] as const;

export type Language = (typeof LANGUAGES)[number];

export const LOCALES: Record<Language, string> = { en: 'en-GB', ru: 'ru-RU' };

/** Whole sentences by code, in ICU MessageFormat. */
export type Catalog = Record<string, Record<Language, string>>;
