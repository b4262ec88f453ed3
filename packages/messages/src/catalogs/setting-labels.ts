import type { Catalog } from '../language.ts';

export const settingLabels = {} as const satisfies Catalog;
