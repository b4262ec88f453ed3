import type { Catalog } from '../language.ts';

export const services = {} as const satisfies Catalog;
