import type { Catalog } from '../language.ts';

export const exits = {} as const satisfies Catalog;
