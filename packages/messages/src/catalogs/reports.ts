import type { Catalog } from '../language.ts';

export const reports = {} as const satisfies Catalog;
