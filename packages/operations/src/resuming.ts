/** Tells a repeated command from another, by what its run holds. */
import { isDeepStrictEqual } from 'node:util';

import {
  chosenCriteria,
  chosenShop,
  factsOf,
  type ListEntry,
  type PartFacts,
  policyOf,
  PRIORITY_RANKS,
  type RunPlan,
  type RunSettings,
  type Source,
} from '@zamer/domain';
import { message, type Text } from '@zamer/messages';
import {
  type Database,
  isUnfinished,
  listRuns,
  listUnfinishedRuns,
  readLooseItemIds,
  readRowsOf,
  resumeRun,
  type Run,
  whileDeciding,
} from '@zamer/store';

import { draftRun, type RunDraft, runKindOf } from './drafting.ts';
import { sourceFor } from './loading.ts';
import { type Started, startRun } from './starting.ts';

const SETTING_AREAS: Partial<Record<keyof RunSettings, string>> = {
  baseUrl: 'site',
  search: 'search',
  filter: 'filter',
  minOffers: 'filter',
  shop: 'shop',
};

/** A criterion or a fee that is not set asks for nothing, so a run resumes though a later release has another default. */
function changedSetting(run: RunSettings, asked: RunSettings): keyof RunSettings | undefined {
  const { filter, reviewModel, reviewScope, reviewPhotos } = run;
  const criteria = chosenCriteria({ filter, reviewModel, reviewScope, reviewPhotos }, asked);
  const wanted = { ...asked, ...criteria, shop: chosenShop(run.shop, asked), chosen: run.chosen };
  return (Object.keys(wanted) as (keyof RunSettings)[]).find((key) => !isDeepStrictEqual(run[key], wanted[key]));
}

/** Whether a run's row holds all that a list's line says. */
function holds(frozen: PartFacts, { spelling, facts = {} }: ListEntry, source: Source): boolean {
  const {
    ownCost,
    stock,
    supplierOffers: [offer] = [],
  } = factsOf([{ source, spelling, facts, listedAt: '' }], null).facts;
  const isOffered = frozen.supplierOffers?.some((each) => each.supplier === source.name && each.cost === offer?.cost);
  return (
    (ownCost ?? frozen.ownCost) === frozen.ownCost &&
    (stock ?? frozen.stock) === frozen.stock &&
    (facts.ownPrice === undefined || frozen.ownPrice !== undefined) &&
    (offer === undefined || isOffered === true)
  );
}

async function changedRows(db: Database, run: Run, { subject, name }: RunPlan, drafted: () => Promise<RunDraft>) {
  if (run.kind !== runKindOf(subject)) return 'list';
  if (subject.kind === 'refilter') return run.sourceRunId === subject.sourceRunId ? null : 'list';
  // Which parts these choose changes as the work goes on.
  if (subject.kind === 'reparse' && !subject.articulums && !subject.itemIds) {
    const isAsLong = !subject.best || (await drafted()).rows.length === run.total;
    return run.name === name && isAsLong ? null : 'list';
  }
  const draft = await drafted();
  if (draft.rows.length !== run.total) return 'list';
  const [rows, loose] = [await readRowsOf(db, run.id), await readLooseItemIds(db, run.id)];
  const list = 'entries' in subject ? subject : 'list' in subject ? subject.list : undefined;
  const entryAt = (at: number) => draft.identified[at]?.entry;
  // Which of a part's several lines stands for it depends on the rates of the day.
  const isSame = draft.rows.every(
    ({ number, cells }, at) =>
      rows[at]?.number === number && (!list || entryAt(at)?.repeats || isDeepStrictEqual(rows[at].cells, cells)),
  );
  if (!isSame || !isDeepStrictEqual(loose.toSorted(), draft.looseItemIds.toSorted())) return 'list';
  const source = list && (await sourceFor(db, list));
  const isMeantAlike = rows.every(({ facts, brandKey }, at) => {
    const entry = entryAt(at);
    return brandKey === draft.rows[at]!.brandKey && (!source || !entry || entry.repeats || holds(facts, entry, source));
  });
  return isMeantAlike ? null : 'columns';
}

/** A comparison of runs with a plan: null for a run that the plan repeats, or else in what they differ. */
function differences(db: Database, plan: RunPlan): (run: Run) => Promise<string | null> {
  const policy = policyOf(plan);
  let draft: Promise<RunDraft> | undefined;
  return async (run) => {
    const rows = await changedRows(db, run, plan, () => (draft ??= draftRun(db, plan)));
    if (rows) return rows;
    const setting = changedSetting(run.settings, plan.settings);
    if (setting) return SETTING_AREAS[setting] ?? 'cards';
    return (['searchHours', 'cards', 'few'] as const).every((key) => run.policy[key] === policy[key])
      ? null
      : 'options';
  };
}

/** The run that a plan repeats, if one was left unfinished, or finished without its results being given; or why the nearest is not it. */
export async function findResumable(db: Database, plan: RunPlan): Promise<{ same?: Run; whyNot?: Text }> {
  const differenceOf = differences(db, plan);
  const runs = await listRuns(db);
  const latest = runs.find(({ kind }) => kind !== 'check');
  let whyNot: Text | undefined;
  for (const run of runs) {
    if (!isUnfinished(run) && !(run === latest && run.status === 'finished' && run.foreground)) continue;
    const what = await differenceOf(run);
    if (what === null) return { same: run };
    const isNear = isUnfinished(run) && (what !== 'list' || (run.foreground && run.status === 'running'));
    if (isNear && plan.subject.kind !== 'check')
      whyNot ??= message('runs.not_resumed', { run: run.id, name: run.name, what });
  }
  return { whyNot };
}

/** For a button: while the same plan is running, a second press gives that run. */
export function startUnlessRunning(db: Database, plan: RunPlan): Promise<Started> {
  return whileDeciding(db, async (trx) => {
    const differenceOf = differences(trx, plan);
    for (const run of await listUnfinishedRuns(trx))
      if (run.status === 'running' && (await differenceOf(run)) === null)
        return { runId: run.id, notes: [], resumed: true };
    return startRun(trx, plan);
  });
}

/** Both in one lock, so that two identical commands at one instant make one run. */
export function resumeOrStart(db: Database, plan: RunPlan): Promise<Started> {
  return whileDeciding(db, async (trx) => {
    const { same } = await findResumable(trx, plan);
    if (!same) return startRun(trx, plan, true);
    const { priority } = plan.options ?? {};
    await resumeRun(trx, same.id, plan.tokenBudget, priority && PRIORITY_RANKS[priority]);
    return { runId: same.id, notes: [], resumed: true };
  });
}
