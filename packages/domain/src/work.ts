import { z } from 'zod';

const id = z.string().regex(/^\d{1,18}$/);

/** All that a job carries: which row to work on. */
export const workSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.enum(['search', 'judge', 'settle']),
    runId: id,
    position: z.int().positive(),
    articulum: z.string(),
  }),
  z.object({ kind: z.literal('card'), runId: id, itemId: id }),
]);

export type Work = z.output<typeof workSchema>;

export type CardWork = Extract<Work, { kind: 'card' }>;

/** `judge` filters an articulum's snippets; `settle` gives the final verdicts once its cards are read. */
export type ArticulumWork = Exclude<Work, CardWork>;
