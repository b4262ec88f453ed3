import type { ShownOutcome } from './words.ts';

export type Tone = ShownOutcome | 'caution';

/** Ink and background as hex RGB, the same in the workbook and on the page. Words always go with the colour. */
export const COLOURS: Record<Tone, { ink: string; fill: string }> = {
  priced: { ink: '14532D', fill: 'D7F2DF' },
  too_few: { ink: '713F12', fill: 'FDEFB2' },
  all_filtered: { ink: '581C87', fill: 'EBDDFB' },
  no_results: { ink: '374151', fill: 'E5E7EB' },
  failed: { ink: '991B1B', fill: 'FDD5D5' },
  pending: { ink: '1E40AF', fill: 'D8E8FE' },
  cancelled: { ink: '57534E', fill: 'F1EEE9' },
  caution: { ink: '7C2D12', fill: 'FED7AA' },
};
