export type { Code } from './catalog.ts';
export { type Language, LANGUAGES, LOCALES } from './language.ts';
export * from './render.ts';
