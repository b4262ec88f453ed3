import type { Catalog } from '../language.ts';

export const api = {} as const satisfies Catalog;
