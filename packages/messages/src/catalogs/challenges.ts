import type { Catalog } from '../language.ts';

export const challenges = {} as const satisfies Catalog;
