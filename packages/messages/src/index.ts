export type { Code } from './catalog.ts';
export { forPage } from './for-page.ts';
export { type Language, LANGUAGES, LOCALES } from './language.ts';
export * from './render.ts';
export type { ArgsOf, ParamsOf, PlainCode } from './params.ts';
