/** What a draft will do, as its form stands. */
import { InputError, type ListOwner, lockOf, type RunPlan, termsOfList } from '@zamer/domain';
import { message, type Text } from '@zamer/messages';
import {
  describeSources,
  findSource,
  listSubject,
  ownerOfList,
  planRun,
  previewLoad,
  reparseOfList,
  supplierNamed,
} from '@zamer/operations';
import { readShop } from '@zamer/store';

import type { DashboardOptions } from '../options.ts';
import { termsIn } from '../sources/terms.tsx';
import { type Cost, type ListChoices, runOptionsOf } from '../starting/choices.tsx';
import { costOf } from '../starting/start.ts';
import { type Draft, readUpload } from './drafts.ts';
import { FEES, type Loading } from './loading.tsx';

function shownList({ name, reading }: Draft) {
  if ('list' in reading && reading.list.counts.entries > 0) return reading.list;
  throw new InputError(message('upload.noEntries', { name }));
}

export async function wholeList(draft: Draft) {
  const shown = shownList(draft);
  return shown.entries.length === shown.counts.entries ? shown : readUpload(draft, draft);
}

export function ownerOf(draft: Draft, terms: ListOwner['terms']): ListOwner {
  const owner = ownerOfList(shownList(draft), draft.supplier ? supplierNamed(draft.supplier) : undefined);
  return { ...owner, terms };
}

export async function planOf(
  options: DashboardOptions,
  draft: Draft,
  choices: ListChoices,
  owner: ListOwner,
): Promise<RunPlan> {
  const list = await wholeList(draft);
  const subject = choices.what === 'reparse' ? reparseOfList(list) : listSubject(list, owner);
  return planRun(options, { name: draft.name, subject, options: runOptionsOf(choices) });
}

function remembered<Value>(known: Map<string, Promise<Value>>, given: unknown, find: () => Promise<Value>) {
  const key = JSON.stringify(given);
  const value = known.get(key) ?? find();
  known.set(key, value);
  value.catch(() => known.delete(key));
  return value;
}

/** Null for a reparse of a list that was never measured. */
export function costOfDraft(options: DashboardOptions, draft: Draft, choices: ListChoices): Promise<Cost | null> {
  const find = async () => costOf(options, await planOf(options, draft, choices, ownerOf(draft, {})), choices);
  return remembered(draft.costs, choices, find).catch((error: unknown) => {
    if (error instanceof InputError && choices.what === 'reparse') return null;
    throw error;
  });
}

function typedTerms(typed: URLSearchParams): { terms?: ListOwner['terms']; problem?: Text } {
  try {
    return { terms: termsIn(typed) };
  } catch (error) {
    if (error instanceof InputError) return { problem: error.text };
    throw error;
  }
}

export async function loadingOf(
  { db, settings }: DashboardOptions,
  draft: Draft,
  typed: URLSearchParams,
): Promise<Loading> {
  const { terms, problem } = typedTerms(typed);
  const owner = ownerOf(draft, terms);
  const [sources, stored, shop] = await Promise.all([describeSources(db), findSource(db, owner), readShop(db)]);
  const find = async () => previewLoad(db, { ...(await wholeList(draft)), owner });
  const isFirst = sources.every(({ loads }) => loads.length === 0) && !shop.feePercent && !shop.deliveryCost;
  return {
    source: { kind: owner.kind, name: owner.name, terms: termsOfList(owner.kind, stored?.terms, terms) },
    suppliers: sources.flatMap(({ name }) => name || []),
    changes: await remembered(draft.changes, [terms, sources], find),
    problem,
    askedFees: FEES.filter((name) => isFirst && !lockOf(name, settings.environment)),
  };
}
