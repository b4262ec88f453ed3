import type { Catalog } from '../language.ts';

export const dashboard = {} as const satisfies Catalog;
