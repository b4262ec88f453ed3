import type { Catalog } from '../language.ts';

export const backup = {} as const satisfies Catalog;
