import type { Text } from '@zamer/messages';
import { z } from 'zod';

import type { ListEntry } from './list.ts';
import { runSettingsSchema } from './run-settings.ts';
import type { SourceKind, SupplyTerms } from './sources.ts';

export const CARD_CHOICES = ['all', 'cheapest', 'none'] as const;

export type CardChoice = (typeof CARD_CHOICES)[number];

export const PRIORITIES = ['high', 'normal', 'low'] as const;

/** The lower is served first, in the queues and at the pace. */
export const PRIORITY_RANKS = { check: 1, high: 2, normal: 3, low: 4, watch: 5 } as const;

export type Priority = Exclude<keyof typeof PRIORITY_RANKS, 'watch'>;

/** A list can have 300,000 rows, and was checked when it was read. */
const entries = z.custom<ListEntry[]>(Array.isArray);
const list = { entries, columns: z.array(z.string()), leftOut: z.custom<Text[]>(Array.isArray).optional() };

/** Whose a list is, with the terms that are to change and the choices by which it was read. */
export interface ListOwner {
  kind: SourceKind;
  name: string;
  terms?: Partial<SupplyTerms>;
  choices?: Record<string, unknown>;
}

/** What a run is to measure. */
const subjectSchema = z.discriminatedUnion('kind', [
  /** A list is loaded as it starts: into the stock, unless it has another `owner`. A check is not. */
  z.object({
    kind: z.enum(['full', 'check']),
    ...list,
    owner: z.custom<ListOwner>().optional(),
    /** It has a column of prices whose meaning is open. */
    unchosenPrice: z.literal(true).optional(),
  }),
  /** Known parts, with the dealer's facts of the day. */
  z.object({ kind: z.literal('parts'), partIds: z.array(z.string()) }),
  /** With nothing to narrow it, every part that was ever measured. */
  z.object({
    kind: z.literal('reparse'),
    articulums: z.array(z.string()).optional(),
    /** The list that named the articulums, in their order, where it has columns of its own. */
    list: z.object(list).optional(),
    itemIds: z.array(z.string()).optional(),
    inStock: z.literal(true).optional(),
    /** So many parts, the highest margins first. */
    best: z.int().positive().optional(),
  }),
  z.object({ kind: z.literal('refilter'), sourceRunId: z.string() }),
  /** The cards that a part wants since the user corrected it. */
  z.object({ kind: z.literal('correction'), partId: z.string() }),
]);

export type Subject = z.output<typeof subjectSchema>;

const runOptionsSchema = z.object({
  /** Searches and cards younger than this are taken from earlier work. */
  reuseHours: z.number().nonnegative().optional(),
  cards: z.enum(CARD_CHOICES).optional(),
  /** Read cards however few the offers. */
  few: z.boolean().optional(),
  priority: z.enum(PRIORITIES).optional(),
});

export type RunOptions = z.output<typeof runOptionsSchema>;

export const runPlanSchema = z.object({
  name: z.string(),
  subject: subjectSchema,
  settings: runSettingsSchema,
  tokenBudget: z.number(),
  options: runOptionsSchema.optional(),
});

export type RunPlan = z.output<typeof runPlanSchema>;

export const prunePlanSchema = z.object({
  subject: z.object({ kind: z.literal('prune') }),
  olderThanMs: z.number(),
  keep: z.number(),
});

export type PrunePlan = z.output<typeof prunePlanSchema>;

/** All that tells one kind of run from another once it has started. Ages count back from the run's start. */
export const policySchema = z.object({
  /** How old a search may be. Null where the rows bring their searches with them. */
  searchHours: z.number().nullable(),
  /** How old a card may be and not be read again. Null for any age. */
  cardHours: z.number().nullable(),
  /** Cards older than that count until they are read again. */
  oldCardsCount: z.boolean(),
  cards: z.enum(CARD_CHOICES),
  few: z.boolean(),
  /** With `cheapest`: so many confirmed offers are to have a reading that still gives a rate of views. */
  demandCards: z.number().optional(),
  /** The LLM may be asked for reviews that are not cached. */
  asksReviews: z.boolean(),
});

export type Policy = z.output<typeof policySchema>;

/** Judges from what is stored, whatever its age. A part's current state is always judged so. */
export const FROM_MEMORY: Policy = {
  searchHours: null,
  cardHours: null,
  oldCardsCount: true,
  cards: 'none',
  few: true,
  asksReviews: false,
};

export function policyOf({ subject, settings, options = {} }: Omit<RunPlan, 'name' | 'tokenBudget'>): Policy {
  const { reuseHours = 0, few = false } = options;
  const cards = options.cards ?? (settings.cards.read ? 'all' : 'none');
  const afresh = { searchHours: reuseHours, cardHours: reuseHours, oldCardsCount: false, asksReviews: true };
  switch (subject.kind) {
    case 'full':
    case 'parts':
      return { ...afresh, cards, few: few || cards === 'cheapest' };
    case 'check':
      return { ...afresh, cards: options.cards ?? 'all', few: true };
    case 'refilter':
      return { ...FROM_MEMORY, cards, few: few || cards === 'cheapest', asksReviews: true };
    case 'reparse': {
      const named = Boolean(subject.articulums ?? subject.itemIds ?? subject.inStock ?? subject.best);
      const chosen = options.cards ?? 'all';
      const cardHours = settings.reparseIntervalHours;
      return { ...FROM_MEMORY, cardHours, cards: chosen, few: few || named || chosen === 'cheapest' };
    }
    case 'correction':
      return { ...FROM_MEMORY, cards, few };
  }
}

export function priorityOf({ subject, options }: Pick<RunPlan, 'subject' | 'options'>): Priority {
  return subject.kind === 'check' || subject.kind === 'correction' ? 'check' : (options?.priority ?? 'normal');
}
