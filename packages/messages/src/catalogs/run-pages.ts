import type { Catalog } from '../language.ts';

export const runPages = {} as const satisfies Catalog;
