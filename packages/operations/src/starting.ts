import { isDeepStrictEqual } from 'node:util';

import {
  InputError,
  type PartList,
  policyOf,
  PRIORITY_RANKS,
  type RunOptions,
  type RunPlan,
  type RunSettings,
  shopSchema,
  type Subject,
} from '@zamer/domain';
import { message, type Text } from '@zamer/messages';
import {
  type Database,
  getRun,
  insertRun,
  isUnfinished,
  listRuns,
  listUnfinishedRuns,
  readShop,
  resumeRun,
  type Run,
  saveShop,
  whilePlanning,
} from '@zamer/store';

import type { Context } from './context.ts';
import { draftRun, hashFacts, hashSubject } from './drafting.ts';

/** What a person asks for, before the settings are frozen. */
export type Order = Pick<RunPlan, 'name' | 'subject' | 'options'>;

type List = Pick<PartList, 'entries' | 'columns' | 'leftOut'>;

export const listSubject = ({ entries, columns, leftOut }: List): Subject => ({
  kind: 'full',
  entries,
  columns,
  leftOut,
});

/** A list with columns of its own shows them. A bare one shows those that the parts have. */
export function reparseOfList({ entries, columns, leftOut }: List): Subject & { kind: 'reparse' } {
  const hasOwn = columns.length > 0 || entries.some(({ facts }) => facts?.brand);
  return {
    kind: 'reparse',
    articulums: entries.map(({ spelling }) => spelling),
    list: hasOwn ? { entries, columns, leftOut } : undefined,
  };
}

/** A check holds up every other run, so more than this is a list. */
export const MOST_CHECKED = 200;

export function checkOrder({ entries }: Pick<PartList, 'entries'>, options?: RunOptions): Order {
  if (entries.length > MOST_CHECKED)
    throw new InputError(message('check.too_many', { n: entries.length, most: MOST_CHECKED }));
  const name =
    entries
      .slice(0, 3)
      .map(({ spelling }) => spelling)
      .join(', ') + (entries.length > 3 ? ', …' : '');
  const bare = entries.map((entry) => ({ ...entry, cells: [] }));
  return { name, options, subject: { kind: 'check', entries: bare, columns: [] } };
}

export async function planRun(
  { settings, runSettings }: Pick<Context, 'settings' | 'runSettings'>,
  order: Order,
): Promise<RunPlan> {
  return { ...order, settings: await runSettings(), tokenBudget: settings.AI_TOKEN_BUDGET };
}

/** By default the latest finished run with a list of its own, so that repeating an interrupted refilter names the same source. */
export async function planRefilter(context: Context, sourceId?: string, options?: RunOptions): Promise<RunPlan> {
  const { db } = context;
  const isSource = ({ status, kind }: Run) => status === 'finished' && (kind === 'full' || kind === 'refilter');
  const source = (sourceId === undefined && (await listRuns(db)).find(isSource)) || (await getRun(db, sourceId));
  if (source.status !== 'finished')
    throw new InputError(message('refilter.unfinished', { run: source.id, status: source.status }));
  const plan = await planRun(context, {
    name: source.name,
    options,
    subject: { kind: 'refilter', sourceRunId: source.id },
  });
  // The searches are the source's, so their settings and their site are too.
  const { search, baseUrl } = source.settings;
  return { ...plan, settings: { ...plan.settings, search, baseUrl } };
}

export interface Started {
  runId: string;
  /** Numbers of a reparse's list that were never measured. */
  missing: string[];
  resumed: boolean;
}

/** A check that is made without own shops or fees, as from another folder, does not mean to take them from every part. */
async function withKnownShop(db: Database, plan: RunPlan): Promise<RunPlan> {
  if (plan.subject.kind !== 'check' || !isDeepStrictEqual(plan.settings.shop, shopSchema.parse({}))) return plan;
  return { ...plan, settings: { ...plan.settings, shop: await readShop(db) } };
}

/** Creates a run with all its rows, or nothing. A `foreground` run is one that a command waits for. */
export function startRun(db: Database, plan: RunPlan, foreground = false): Promise<Started> {
  return whilePlanning(db, async (trx) => {
    const draft = await draftRun(trx, await withKnownShop(trx, plan));
    await saveShop(trx, draft.settings.shop);
    return { runId: await insertRun(trx, { ...draft, foreground }), missing: draft.missing, resumed: false };
  });
}

const SETTING_AREAS: Partial<Record<keyof RunSettings, string>> = {
  baseUrl: 'site',
  search: 'search',
  filter: 'filter',
  minOffers: 'filter',
  shop: 'shop',
};

/** A comparison of runs with a plan: null for a run that the plan repeats, or else in what they differ. */
function differences(plan: RunPlan): (run: Run) => string | null {
  const [listHash, factsHash, policy] = [hashSubject(plan.subject), hashFacts(plan.subject), policyOf(plan)];
  const keys = Object.keys(plan.settings) as (keyof RunSettings)[];
  return (run) => {
    if (run.listHash !== listHash) return 'list';
    if ((run.factsHash ?? factsHash) !== factsHash) return 'columns';
    const changed = keys.find((key) => !isDeepStrictEqual(run.settings[key], plan.settings[key]));
    if (changed) return SETTING_AREAS[changed] ?? 'cards';
    const chosen = ['searchHours', 'cards', 'few'] as const;
    return chosen.every((key) => run.policy[key] === policy[key]) ? null : 'options';
  };
}

/** The run that a plan repeats, if one was left unfinished, or finished without its results being given; or why the nearest is not it. */
export async function findResumable(db: Database, plan: RunPlan): Promise<{ same?: Run; whyNot?: Text }> {
  const differenceOf = differences(plan);
  const runs = await listRuns(db);
  const latest = runs.find(({ kind }) => kind !== 'check');
  const open = runs.filter(
    (run) => isUnfinished(run) || (run === latest && run.status === 'finished' && run.foreground),
  );
  const same = open.find((run) => differenceOf(run) === null);
  if (same || plan.subject.kind === 'check') return { same };
  const isNear = (run: Run) => differenceOf(run) !== 'list' || (run.foreground && run.status === 'running');
  const near = open.find((run) => isUnfinished(run) && isNear(run));
  return {
    whyNot: near && message('runs.not_resumed', { run: near.id, name: near.name, what: differenceOf(near) ?? '' }),
  };
}

/** For a button: while the same plan is running, a second press gives that run. */
export function startUnlessRunning(db: Database, plan: RunPlan): Promise<Started> {
  return whilePlanning(db, async (trx) => {
    const differenceOf = differences(plan);
    const same = (await listUnfinishedRuns(trx)).find((run) => run.status === 'running' && differenceOf(run) === null);
    return same ? { runId: same.id, missing: [], resumed: true } : startRun(trx, plan);
  });
}

/** Both in one lock, so that two identical commands at one instant make one run. */
export function resumeOrStart(db: Database, plan: RunPlan): Promise<Started> {
  return whilePlanning(db, async (trx) => {
    const { same } = await findResumable(trx, plan);
    if (!same) return startRun(trx, plan, true);
    const { priority } = plan.options ?? {};
    await resumeRun(trx, same.id, plan.tokenBudget, priority && PRIORITY_RANKS[priority]);
    return { runId: same.id, missing: [], resumed: true };
  });
}
