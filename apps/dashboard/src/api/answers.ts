// The shapes of answers. They are open, since a later release may add fields.
import { type Figures, NO_FIGURES, OUTCOMES, STATES } from '@zamer/domain';
import { z } from 'zod';

import { ERROR_STATUSES } from './errors.ts';

export const NAMED = z.registry<{ id: string }>();

function named<Schema extends z.ZodType>(id: string, schema: Schema): Schema {
  NAMED.add(schema as z.ZodType, { id });
  return schema;
}

const open = z.looseObject;
const count = z.int().nonnegative();
const time = z.iso.datetime();
const maybeText = z.string().nullable();
const maybeFigure = z.number().nullable();
const kind = z.enum(['full', 'reparse', 'refilter', 'check']);
const status = z.enum(['running', 'paused', 'cancelled', 'finished']);

type TextFigure = { [Name in keyof Figures]: Figures[Name] extends string | null ? Name : never }[keyof Figures];

const TEXT_FIGURES: Record<TextFigure, z.ZodType> = {
  cheapestUrl: maybeText,
  marketUrl: maybeText,
  marketSeller: maybeText,
  region: maybeText,
  demandFrom: time.nullable(),
  demandTo: time.nullable(),
  measuredAt: time.nullable(),
  observedAt: time.nullable(),
  previousObservedAt: time.nullable(),
};

/** The other figures show their type by their default, so a new one is published without being named here. */
const FIGURES = {
  ...Object.fromEntries(
    Object.entries(NO_FIGURES).map(([name, none]) => [
      name,
      none === null ? maybeFigure : none === false ? z.boolean() : count,
    ]),
  ),
  ...TEXT_FIGURES,
};

export const errorAnswer = named(
  'Error',
  open({ error: open({ code: z.enum(Object.keys(ERROR_STATUSES)), message: z.string() }) }),
);

const RUN = {
  id: z.string(),
  kind,
  name: z.string(),
  status,
  pauseReason: z.enum(['operator', 'budget', 'set_aside']).nullable(),
  createdAt: time,
  total: count,
  finished: count,
  states: z.record(z.enum(STATES), count),
  searchPages: count,
  cards: z.record(z.enum(['pending', 'success', 'unavailable', 'error']), count),
  carriedCards: count,
  tokens: count,
  tokenBudget: count,
};

export const runSummary = named('RunSummary', open(RUN));

const FOLLOWED = {
  ...RUN,
  secondsLeft: maybeFigure,
  holds: z
    .array(open({ reason: z.string(), message: z.string(), needsPerson: z.boolean(), nextTryAt: time.nullable() }))
    .describe('Why work is not moving'),
  actions: z.array(z.enum(['pause', 'resume', 'retry', 'cancel'])),
};

export const run = named('Run', open(FOLLOWED));

const notes = z.array(open({ line: count, sheet: z.string().optional(), value: z.string(), reason: z.string() }));

const list = named(
  'ListReading',
  open({
    counts: open({ entries: count, duplicates: count, rejected: count, warnings: count }),
    rejected: notes,
    warnings: notes,
    notes: z
      .array(z.string())
      .describe('The columns that were recognised or must be chosen, and the sheets that were left out'),
  }),
);

export const startedRun = named('StartedRun', open({ ...FOLLOWED, list }));

const listing = named(
  'Listing',
  open({
    itemId: z.string(),
    url: z.string(),
    title: z.string(),
    price: maybeFigure,
    pieces: count,
    unitPrice: maybeFigure,
    keep: z.boolean().nullable(),
    confirmed: z.boolean(),
    stage: maybeText,
    reason: maybeText,
    reasonText: maybeText,
    evidence: maybeText,
    availability: z.enum(['in_stock', 'to_order']).nullable(),
    own: z.boolean(),
    verified: z.boolean(),
    repeatOf: maybeText,
    sellerKey: maybeText,
    sellerName: maybeText,
    observedAt: time,
    viewsTotal: maybeFigure,
    viewsPerDay: maybeFigure,
  }),
);

const SUMMARY = {
  articulum: z.string(),
  brand: maybeText,
  name: maybeText,
  stock: maybeFigure,
  aliases: z.array(z.string()),
  position: count,
  state: z.enum(STATES),
  outcome: z.enum(OUTCOMES),
  tooFew: z.boolean(),
  incomplete: z.boolean(),
  incompleteReason: maybeText,
  failure: maybeText,
  found: count,
  claimed: maybeFigure,
  columns: z.record(z.string(), z.string()).describe('Your own cells, by header'),
  ...FIGURES,
};

const DETAILS = {
  listings: z.array(listing),
  gone: z.array(open({ itemId: z.string(), url: z.string(), title: z.string(), price: maybeFigure })),
};

const IDENTITY = { number: z.string().describe('Normalised'), brandKey: z.string(), changedAt: time };

const articulum = named(
  'Articulum',
  open({ ...SUMMARY, listings: DETAILS.listings.optional(), gone: DETAILS.gone.optional() }),
);

export const partSummary = named('PartSummary', open({ ...SUMMARY, ...IDENTITY }));

export const part = named('Part', open({ ...SUMMARY, ...IDENTITY, ...DETAILS }));

export const historyPoint = named(
  'HistoryPoint',
  open({
    runId: z.string(),
    runKind: kind,
    outcome: z.enum(OUTCOMES),
    comparable: z.boolean().describe('Searched as the current state was: the same site, region, order and depth'),
    ...FIGURES,
  }),
);

export const report = named(
  'Report',
  open({
    run: open({
      id: z.string(),
      kind,
      name: z.string(),
      status,
      createdAt: time,
      region: z.string(),
      leftOut: z.array(z.string()),
    }),
    articulums: z.array(articulum),
    items: z.array(open({ itemId: z.string() })),
  }),
);

export const check = named('Check', open({ run, list, articulums: z.array(articulum) }));

export const PAGE = { total: count, nextOffset: count.nullable().describe('Null on the last page') };
