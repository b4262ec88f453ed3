// The shapes of answers. They are open, since a later release may add fields.
import { CERTAINTIES, type FigureKind, FIGURES as DECLARED, OUTCOMES, STATES } from '@zamer/domain';
import { z } from 'zod';

import { ERROR_STATUSES } from './errors.ts';

export const NAMED = z.registry<{ id: string }>();

export function named<Schema extends z.ZodType>(id: string, schema: Schema): Schema {
  NAMED.add(schema as z.ZodType, { id });
  return schema;
}

const open = z.looseObject;
const count = z.int().nonnegative();
const time = z.iso.datetime();
const maybeText = z.string().nullable();
const maybeFigure = z.number().nullable();
const kind = z.enum(['full', 'reparse', 'refilter', 'check', 'watch']);
const status = z.enum(['running', 'paused', 'cancelled', 'finished']);

const KINDS: Record<FigureKind, z.ZodType> = {
  count: z.number(),
  money: z.number(),
  rate: z.number(),
  flag: z.boolean(),
  text: z.string(),
  time,
  amounts: z.array(z.number()),
};

const FIGURES = Object.fromEntries(
  Object.entries(DECLARED).map(([name, { kind, none }]) => [
    name,
    none === null ? KINDS[kind].nullable() : KINDS[kind],
  ]),
);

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

export const source = named(
  'Source',
  open({
    kind: z.enum(['stock', 'adverts', 'supplier']),
    name: z.string(),
    currency: z.string(),
    rates: z.record(z.string(), z.number()),
    extraPercent: z.number(),
    leadDays: maybeFigure,
    file: maybeText,
    lines: count,
    listedAt: time.nullable(),
    undoable: z.boolean(),
    missingRates: z.array(z.string()).describe('Prices in these currencies give no cost'),
  }),
);

const CHANGES = ['parts', 'added', 'dropped', 'costSet', 'costFell', 'costRose', 'costLost'];

export const imported = named(
  'Import',
  open({
    source: source.nullable(),
    changes: open({ ...Object.fromEntries(CHANGES.map((name) => [name, count])), missingRates: z.array(z.string()) }),
    list,
  }),
);

const supplierOffer = named(
  'SupplierOffer',
  open({
    supplier: z.string(),
    price: z.number(),
    currency: z.string(),
    cost: maybeFigure.describe('Landed, in roubles'),
    stock: maybeFigure,
    leadDays: maybeFigure,
    minQuantity: maybeFigure,
    listedAt: time,
  }),
);

const SUMMARY = {
  articulum: z.string(),
  brand: maybeText,
  name: maybeText,
  stock: maybeFigure,
  aliases: z.array(z.string()),
  supplier: maybeText.describe('Whose `cost` it is, or null for your own'),
  costListedAt: time.nullable(),
  ownCost: maybeFigure,
  supplierOffers: z.array(supplierOffer),
  certainty: z.enum(CERTAINTIES),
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
  departures: z
    .array(open({ itemId: z.string(), lastSeenAt: time, missedAt: time, price: maybeFigure, daysListed: maybeFigure }))
    .describe('The offers that left the site in the last 90 days'),
};

const IDENTITY = { number: z.string().describe('Normalised'), brandKey: z.string(), changedAt: time };

const articulum = named('Articulum', open({ ...SUMMARY, ...z.object(DETAILS).partial().shape }));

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
