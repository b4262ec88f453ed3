export { describePage, type FieldCoverage, fieldCoverage } from './describe.ts';
export { divertedSearch } from './diversion.ts';
export { readPage } from './read-page.ts';
export { cardUrl, redirectUrl, type Search, searchUrl } from './urls.ts';
