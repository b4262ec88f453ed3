import {
  chosenCriteria,
  chosenShop,
  criteriaSchema,
  InputError,
  type ListOwner,
  type PartList,
  type RunOptions,
  type RunPlan,
  type Subject,
} from '@zamer/domain';
import { message, type Text } from '@zamer/messages';
import {
  type Database,
  getRun,
  groupByCriteria,
  insertRun,
  listRuns,
  readCriteria,
  readHomeRegion,
  readShop,
  type Run,
  saveCriteria,
  whileDeciding,
} from '@zamer/store';

import type { Context } from './context.ts';
import { changeCriteria, changeHomeRegion, changeShop } from './deciding.ts';
import { draftRun, missingText, type RunDraft } from './drafting.ts';
import type { Identified } from './identity.ts';
import { admitParts, type ListToLoad, loadList } from './loading.ts';
import { sourceText } from './sources.ts';

/** What a person asks for, before the settings are frozen. */
export type RunRequest = Pick<RunPlan, 'name' | 'subject' | 'options'>;

type List = Pick<PartList, 'entries' | 'columns' | 'leftOut'> & Partial<Pick<PartList, 'sheets'>>;

export function listSubject({ entries, columns, leftOut, sheets }: List, owner?: ListOwner): Subject & ListToLoad {
  const isOpen =
    sheets?.some(({ ambiguous }) => ambiguous.cost) && entries.every(({ facts }) => facts?.cost === undefined);
  return { kind: 'full', entries, columns, leftOut, owner, unchosenPrice: isOpen || undefined };
}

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

export function checkRequest({ entries }: Pick<PartList, 'entries'>, options?: RunOptions): RunRequest {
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
  request: RunRequest,
): Promise<RunPlan> {
  return { ...request, settings: await runSettings(), tokenBudget: settings.AI_TOKEN_BUDGET };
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
  /** What the person should know of it. */
  notes: Text[];
  resumed: boolean;
}

export const rateQuestions = ({
  missingRates,
  source,
}: {
  missingRates: string[];
  source: Omit<ListOwner, 'terms'>;
}): Text[] => missingRates.map((currency) => message('sources.needs_rate', { currency, name: sourceText(source) }));

/** A person's act: the list is loaded, and the variables that are set hold for its parts from now on. */
export async function takeList(trx: Database, plan: RunPlan, list: ListToLoad, parts?: Identified[]): Promise<Text[]> {
  const { settings } = plan;
  const own = criteriaSchema.parse(settings);
  const loaded = await loadList(trx, plan.name, list, parts);
  if ((await readHomeRegion(trx)) === null) await changeHomeRegion(trx, settings.search.path);
  await changeShop(trx, chosenShop(await readShop(trx), settings));
  await changeCriteria(trx, loaded.partIds, (standing) => (standing ? chosenCriteria(standing, settings) : own));
  const ownId = await saveCriteria(trx, own);
  const others = (await groupByCriteria(trx, loaded.partIds)).filter(({ criteriaId }) => criteriaId !== ownId);
  const n = others.reduce((sum, { partIds }) => sum + partIds.length, 0);
  return [...rateQuestions(loaded), ...(n > 0 ? [message('runs.criteria_stand', { n })] : [])];
}

/** A check tries the variables that are set over each part's criteria, for its own result alone. */
async function tryCriteria(trx: Database, { rows, settings }: RunDraft, partIds: string[]): Promise<void> {
  for (const group of await groupByCriteria(trx, partIds)) {
    const criteriaId = await saveCriteria(trx, chosenCriteria(await readCriteria(trx, group.criteriaId!), settings));
    for (const partId of group.partIds) rows[partIds.indexOf(partId)]!.criteriaId = criteriaId;
  }
}

/** Changes those of the dealer's facts that starting this run decides. Only a list and a refilter decide any. */
async function decideAtStart(trx: Database, plan: RunPlan, draft: RunDraft): Promise<Text[]> {
  const { subject, settings } = plan;
  const own = criteriaSchema.parse(settings);
  const partIds = draft.rows.flatMap(({ partId }) => partId ?? []);
  switch (subject.kind) {
    case 'full':
      return takeList(trx, plan, subject, draft.identified);
    case 'refilter':
      // To judge by the settings as they now are is all that it is for, so it also takes back one that is no longer set.
      await changeShop(trx, chosenShop(await readShop(trx), settings));
      await changeCriteria(trx, partIds, () => own);
      return [];
    case 'check': {
      const checked = await admitParts(trx, draft.identified);
      await changeCriteria(trx, checked, (standing) => standing ?? own);
      await tryCriteria(trx, draft, checked);
      return [];
    }
    case 'parts':
      await changeCriteria(trx, partIds, (standing) => standing ?? own);
      return [];
    case 'reparse':
    case 'correction':
      return draft.missing.length > 0 ? [missingText(draft.missing, 5)] : [];
  }
}

/** Creates a run with all its rows, or nothing. A `foreground` run is one that a command waits for. */
export function startRun(db: Database, plan: RunPlan, foreground = false): Promise<Started> {
  return whileDeciding(db, async (trx) => {
    const draft = await draftRun(trx, plan);
    const notes = await decideAtStart(trx, plan, draft);
    const settings = { ...plan.settings, shop: chosenShop(await readShop(trx), plan.settings) };
    return { runId: await insertRun(trx, { ...draft, settings, foreground }), notes, resumed: false };
  });
}
