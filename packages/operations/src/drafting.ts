/** Turns a plan into the rows of a run, and counts the requests that they should take. It writes nothing. */
import {
  bestFirst,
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
  type Subject,
} from '@zamer/domain';
import { message } from '@zamer/messages';
import {
  countCardsToRead,
  countReusable,
  countUnreadItems,
  type Database,
  findMeasuredIds,
  findMeasuredParts,
  findPartsToMeasure,
  getRun,
  type NewRun,
  readColumnSets,
  readRowsOf,
} from '@zamer/store';

import { distinct, type Identified, identifyStored } from './identity.ts';
import { identifyList, linesOf, sourceFor } from './loading.ts';
import { namedParts, type Reparsed, underCommonColumns } from './rows.ts';

export interface RunDraft extends Omit<NewRun, 'foreground'> {
  /** The parts of a list or a check, in the order of the rows. Some may not be known yet. */
  identified: Identified[];
  /** Numbers of a reparse's list that were never measured. */
  missing: string[];
}

type Contents = Pick<RunDraft, 'rows' | 'columns' | 'expectedRequests'> & Partial<RunDraft>;

type Of<Kind> = Subject & { kind: Kind };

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

/** A search that is reused costs nothing, but the cards that it lacks still do. */
async function requestsToSearch(db: Database, spellings: string[], plan: RunPlan, policy: Policy): Promise<number> {
  const numbers = [...new Set(spellings.map(normaliseArticulum))];
  const reused = policy.searchHours
    ? await countReusable(db, numbers, scopeOf(plan.settings), policy.searchHours)
    : null;
  const searched = (numbers.length - (reused?.numbers ?? 0)) * (1 + CARDS_PER_ARTICULUM[policy.cards]);
  return Math.round(searched) + (await cardsToRead(db, reused?.partIds ?? [], plan, policy));
}

async function draftList(db: Database, plan: RunPlan, list: Of<'full' | 'check'>, policy: Policy): Promise<Contents> {
  const { entries, columns, leftOut = [] } = list;
  const isCheck = list.kind === 'check';
  const identified = isCheck ? distinct(await identifyStored(db, entries, 'check')) : await identifyList(db, list);
  const source = await sourceFor(db, list);
  const rows = identified.map(({ entry, number, brandKey }) => {
    const [best] = bestFirst(linesOf(entry).map(({ cells, facts = {} }) => ({ cells, facts, source })));
    return { number, brandKey, spelling: entry.spelling, cells: best!.cells };
  });
  const spellings = identified.flatMap(({ entry, known }) => [
    entry.spelling,
    ...(entry.facts?.aliases ?? known?.aliases ?? []),
  ]);
  const hasStock = entries.some(({ facts }) => facts?.stock !== undefined);
  return {
    rows,
    identified,
    columns,
    leftOut,
    // A check decides nothing, and shows the part as the dealer judges it.
    judgedBy: isCheck ? 'part' : 'run',
    // Beside a price of its own, another list's cost would pass for that price's.
    withheld: list.unchosenPrice
      ? ['cost', 'supplier', 'costListedAt', 'ownCost', ...(hasStock ? [] : ['stock' as const])]
      : [],
    expectedRequests: await requestsToSearch(db, spellings, plan, policy),
  };
}

const regionsOf = (rows: readonly Reparsed[]) => [...new Set(rows.map(({ scope }) => regionOf(scope)))].join(', ');

const idsOf = (rows: readonly Reparsed[]) => rows.map(({ partId }) => partId);

function nothingToReparse({ articulums, inStock, best }: Of<'reparse'>): InputError {
  if (inStock || best) return new InputError(message(inStock ? 'reparse.none_in_stock' : 'reparse.no_margins'));
  return new InputError(message(articulums ? 'reparse.none_of_these' : 'reparse.nothing_measured'));
}

export const missingText = (missing: readonly string[], most: number) =>
  message('reparse.left_out', {
    n: missing.length,
    some: missing.slice(0, most).join(', ') + (missing.length > most ? ', …' : ''),
  });

async function draftReparse(db: Database, plan: RunPlan, subject: Of<'reparse'>, policy: Policy): Promise<Contents> {
  const { articulums, list, itemIds, inStock, best } = subject;
  const { chosen, search } = plan.settings;
  const region = chosen.includes('SEARCH_PATH') ? search.path : undefined;
  const numbers = articulums?.map(normaliseArticulum);
  const measured = await findMeasuredParts(db, { numbers, itemIds, inStock, best, region });
  const entries = list?.entries ?? articulums?.map((spelling) => ({ spelling, cells: [] }));
  const stock = list && (await sourceFor(db, list));
  const named = entries ? namedParts(entries, measured, stock) : { rows: measured, missing: [] };
  const { columns, rows } = list
    ? { ...named, columns: list.columns }
    : underCommonColumns(named.rows, await readColumnSets(db));
  if (rows.length === 0 && !itemIds) throw nothingToReparse(subject);
  const inRows = new Set(rows.flatMap((row) => row.itemIds));
  const looseItemIds = itemIds?.filter((itemId) => !inRows.has(itemId)) ?? [];
  const missing = inStock || best ? [] : named.missing;
  return {
    rows: itemIds ? rows.map((row) => ({ ...row, onlyItems: row.itemIds })) : rows,
    columns,
    looseItemIds,
    missing,
    leftOut: [...(list?.leftOut ?? []), ...(missing.length > 0 ? [missingText(missing, 100)] : [])],
    region: regionsOf(rows) || search.path,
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
    case 'parts': {
      const parts = await findPartsToMeasure(db, subject.partIds);
      const spellings = parts.flatMap(({ spelling, aliases }) => [spelling, ...(aliases ?? [])]);
      const expectedRequests = await requestsToSearch(db, spellings, plan, policy);
      return { ...underCommonColumns(parts, await readColumnSets(db)), expectedRequests };
    }
    case 'reparse':
      return draftReparse(db, plan, subject, policy);
    case 'refilter': {
      const source = await getRun(db, subject.sourceRunId);
      const { columns, region } = source;
      // Costs are today's, but where the source showed none: it may have withheld them.
      const rows = (await readRowsOf(db, source.id)).map(({ facts, ...row }) =>
        facts.cost === undefined ? { ...row, facts } : row,
      );
      return { rows, columns, region, source, judgedBy: 'run', expectedRequests: 0 };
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

export const runKindOf = ({ kind }: Subject) => (kind === 'correction' ? 'check' : kind === 'parts' ? 'full' : kind);

export async function draftRun(db: Database, plan: RunPlan): Promise<RunDraft> {
  const { name, subject, settings, tokenBudget } = plan;
  const policy = policyOf(plan);
  const priority = priorityOf(plan);
  return {
    name,
    settings,
    policy,
    tokenBudget,
    kind: runKindOf(subject),
    rank: PRIORITY_RANKS[priority],
    // A check is under way from its commit, so that the very next turn of the pace is kept for it.
    firstState: priority !== 'check' ? 'NEW' : policy.searchHours === null ? 'CATALOG_PARSED' : 'CATALOG_PARSING',
    region: settings.search.path,
    leftOut: [],
    source: null,
    judgedBy: 'part',
    withheld: [],
    looseItemIds: [],
    identified: [],
    missing: [],
    ...(await draftContents(db, plan, policy)),
  };
}
