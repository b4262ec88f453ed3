import type { Catalog } from '../language.ts';

export const runs = {} as const satisfies Catalog;
