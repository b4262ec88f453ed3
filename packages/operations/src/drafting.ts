/** Turns a plan into the rows of a run, and counts the requests that they should take. It writes nothing. */
import { createHash } from 'node:crypto';

import {
  CARDS_PER_ARTICULUM,
  InputError,
  normaliseArticulum,
  type Policy,
  policyOf,
  PRIORITY_RANKS,
  priorityOf,
  regionOf,
  type RunPlan,
  scopeOf,
  spellingsOf,
  type Subject,
} from '@zamer/domain';
import { message } from '@zamer/messages';
import {
  countCardsToRead,
  countReusable,
  countUnreadItems,
  type Database,
  findKnownParts,
  findMeasuredIds,
  findMeasuredParts,
  getRun,
  type NewRun,
  readColumnSets,
  readRowsOf,
} from '@zamer/store';

import { listRows, namedParts, type Reparsed, underCommonColumns } from './rows.ts';

export interface Draft extends Omit<NewRun, 'foreground'> {
  /** Numbers of a reparse's list that were never measured. */
  missing: string[];
}

type Contents = Pick<Draft, 'rows' | 'columns' | 'expectedRequests'> & Partial<Draft>;

type Of<Kind> = Subject & { kind: Kind };

const sha256 = (value: unknown) => createHash('sha256').update(JSON.stringify(value)).digest('hex');

/** Tells a repeated command from another. Unfinished runs of every release are found by it, so what it covers is fixed. */
export function hashSubject(subject: Subject): string {
  if ('entries' in subject) {
    const entries = subject.entries.map(({ spelling, cells }) => ({ spelling, cells }));
    return sha256({ kind: subject.kind, entries, columns: subject.columns });
  }
  return sha256({ ...subject, list: undefined });
}

export function hashFacts(subject: Subject): string {
  const list = 'entries' in subject ? subject : 'list' in subject ? subject.list : undefined;
  return sha256(list?.entries.map(({ facts }) => facts ?? {}) ?? null);
}

async function draftList(
  db: Database,
  plan: RunPlan,
  subject: Of<'full' | 'check'>,
  policy: Policy,
): Promise<Contents> {
  const { entries, columns, leftOut = [] } = subject;
  const known = await findKnownParts(
    db,
    entries.flatMap(({ spelling }) => spellingsOf(normaliseArticulum(spelling))),
  );
  const rows = await listRows(entries, known, subject.kind === 'check');
  const numbers = [
    ...new Set(rows.flatMap((row) => [row.spelling, ...(row.facts.aliases ?? [])].map(normaliseArticulum))),
  ];
  const reused = policy.searchHours
    ? (await countReusable(db, numbers, scopeOf(plan.settings), policy.searchHours)).numbers
    : 0;
  const expectedRequests = Math.round((numbers.length - reused) * (1 + CARDS_PER_ARTICULUM[policy.cards]));
  return { rows, columns, leftOut, expectedRequests, isList: true };
}

const regionsOf = (rows: readonly Reparsed[]) => [...new Set(rows.map(({ scope }) => regionOf(scope)))].join(', ');

const idsOf = (rows: readonly Reparsed[]) => rows.map(({ partId }) => partId);

/** A page waits for the count, which is only an estimate, so beyond this many parts it is scaled from an even sample. */
const MOST_COUNTED_PARTS = 3000;

async function cardsToRead(
  db: Database,
  partIds: readonly string[],
  plan: RunPlan,
  policy: Policy,
  onlyItems?: string[],
) {
  if (policy.cards === 'none' || partIds.length === 0) return 0;
  const step = Math.ceil(partIds.length / MOST_COUNTED_PARTS);
  const sample = partIds.filter((_, index) => index % step === 0);
  const cards = await countCardsToRead(db, {
    partIds: sample,
    minOffers: policy.few ? 0 : plan.settings.minOffers,
    onlyCheapest: policy.cards === 'cheapest',
    onlyItems: onlyItems ?? null,
    hours: policy.cardHours ?? 24 * 365 * 100,
  });
  return Math.round((cards * partIds.length) / sample.length);
}

function nothingToReparse({ articulums, inStock, best }: Of<'reparse'>): InputError {
  if (inStock || best) return new InputError(message(inStock ? 'reparse.none_in_stock' : 'reparse.no_margins'));
  return new InputError(message(articulums ? 'reparse.none_of_these' : 'reparse.nothing_measured'));
}

async function draftReparse(db: Database, plan: RunPlan, subject: Of<'reparse'>, policy: Policy): Promise<Contents> {
  const { articulums, list, itemIds, inStock, best } = subject;
  const measured = await findMeasuredParts(db, {
    numbers: articulums?.map(normaliseArticulum),
    itemIds,
    inStock,
    best,
  });
  const entries = list?.entries ?? articulums?.map((spelling) => ({ spelling, cells: [] }));
  const named = entries ? namedParts(entries, measured, Boolean(list)) : { rows: measured, missing: [] };
  const { columns, rows } = list
    ? { ...named, columns: list.columns }
    : underCommonColumns(named.rows, await readColumnSets(db));
  if (rows.length === 0 && !itemIds) throw nothingToReparse(subject);
  const inRows = new Set(rows.flatMap((row) => row.itemIds));
  const looseItemIds = itemIds?.filter((itemId) => !inRows.has(itemId)) ?? [];
  return {
    rows: itemIds ? rows.map((row) => ({ ...row, onlyItems: row.itemIds })) : rows,
    columns,
    looseItemIds,
    leftOut: list?.leftOut ?? [],
    missing: inStock || best ? [] : named.missing,
    region: regionsOf(rows) || plan.settings.search.path,
    expectedRequests:
      (await cardsToRead(db, idsOf(rows), plan, policy, itemIds)) +
      (await countUnreadItems(db, looseItemIds, policy.cardHours ?? 0)),
  };
}

async function draftContents(db: Database, plan: RunPlan, policy: Policy): Promise<Contents> {
  const { subject } = plan;
  switch (subject.kind) {
    case 'full':
    case 'check':
      return draftList(db, plan, subject, policy);
    case 'reparse':
      return draftReparse(db, plan, subject, policy);
    case 'refilter': {
      const source = await getRun(db, subject.sourceRunId);
      return {
        rows: await readRowsOf(db, source.id),
        columns: source.columns,
        region: source.region,
        source,
        expectedRequests: 0,
      };
    }
    case 'correction': {
      const parts = await findMeasuredParts(db, { partId: subject.partId });
      const expectedRequests = await cardsToRead(db, idsOf(parts), plan, policy);
      return { ...underCommonColumns(parts, await readColumnSets(db)), region: regionsOf(parts), expectedRequests };
    }
  }
}

/** How large a run would be. A reparse that has no list of its own is counted without drafting its rows. */
export async function sizeOf(db: Database, plan: RunPlan): Promise<{ parts: number; requests: number }> {
  const { subject } = plan;
  if (subject.kind !== 'reparse' || subject.list || subject.itemIds) {
    const { rows, expectedRequests } = await draftContents(db, plan, policyOf(plan));
    return { parts: rows.length, requests: expectedRequests };
  }
  const { articulums, inStock, best } = subject;
  const partIds = await findMeasuredIds(db, { numbers: articulums?.map(normaliseArticulum), inStock, best });
  if (partIds.length === 0) throw nothingToReparse(subject);
  return { parts: partIds.length, requests: await cardsToRead(db, partIds, plan, policyOf(plan)) };
}

export async function draftRun(db: Database, plan: RunPlan): Promise<Draft> {
  const { name, subject, settings, tokenBudget } = plan;
  const policy = policyOf(plan);
  const priority = priorityOf(plan);
  return {
    name,
    settings,
    policy,
    tokenBudget,
    kind: subject.kind === 'correction' ? 'check' : subject.kind,
    rank: PRIORITY_RANKS[priority],
    listHash: hashSubject(subject),
    factsHash: hashFacts(subject),
    // A check is under way from its commit, so that the very next turn of the pace is kept for it.
    firstState: priority !== 'check' ? 'NEW' : policy.searchHours === null ? 'CATALOG_PARSED' : 'CATALOG_PARSING',
    region: settings.search.path,
    leftOut: [],
    source: null,
    isList: false,
    looseItemIds: [],
    missing: [],
    ...(await draftContents(db, plan, policy)),
  };
}
