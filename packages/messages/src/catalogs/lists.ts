import type { Catalog } from '../language.ts';

export const lists = {} as const satisfies Catalog;
