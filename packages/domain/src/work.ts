import { z } from 'zod';

const id = z.string().regex(/^\d{1,18}$/);
const ofRun = { runId: id, priority: z.int().positive() };

/** All that a job carries: which row to work on. */
export const workSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.enum(['search', 'appraise', 'review']),
    ...ofRun,
    position: z.int().positive(),
    /** Counts the row's commits, so that each search page and each appraisal is a job of its own, with its own attempts. */
    step: z.int().nonnegative(),
    articulum: z.string(),
  }),
  z.object({ kind: z.literal('card'), ...ofRun, itemId: id }),
]);

export type Work = z.output<typeof workSchema>;

export type CardWork = Extract<Work, { kind: 'card' }>;

export type ArticulumWork = Exclude<Work, CardWork>;

export function jobIdOf(work: Work): string {
  return work.kind === 'card'
    ? `card-${work.runId}-${work.itemId}`
    : `${work.kind}-${work.runId}-${work.position}-${work.step}`;
}
