import type { Catalog } from '../language.ts';

export const listPages = {} as const satisfies Catalog;
