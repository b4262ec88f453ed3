import type { Catalog } from '../language.ts';

export const settings = {} as const satisfies Catalog;
