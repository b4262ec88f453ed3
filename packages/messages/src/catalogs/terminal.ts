import type { Catalog } from '../language.ts';

export const terminal = {} as const satisfies Catalog;
