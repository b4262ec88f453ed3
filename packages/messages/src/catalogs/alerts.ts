import type { Catalog } from '../language.ts';

export const alerts = {} as const satisfies Catalog;
