import type { Catalog } from '../language.ts';

export const evidence = {} as const satisfies Catalog;
