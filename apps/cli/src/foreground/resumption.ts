import { isDeepStrictEqual } from 'node:util';

import type { RunSettings } from '@zamer/domain';
import {
  type Database,
  hashSubject,
  isAttended,
  isUnfinished,
  listRuns,
  pauseRun,
  type Run,
  type RunPlan,
} from '@zamer/store';

import { say } from '../terminal.ts';

const SETTING_NAMES: Partial<Record<keyof RunSettings, string>> = {
  baseUrl: 'site',
  search: 'search',
  filter: 'filter',
  minOffers: 'filter',
};

function difference(run: Run, plan: RunPlan, listHash: string): string | null {
  if (run.listHash !== listHash) return 'another list';
  const keys = Object.keys(plan.settings) as (keyof RunSettings)[];
  const changed = keys.find((key) => !isDeepStrictEqual(run.settings[key], plan.settings[key]));
  return changed ? `other ${SETTING_NAMES[changed] ?? 'card or LLM'} settings` : null;
}

/** The run that this plan repeats, if one was left unfinished, or finished without its results being given. */
export async function findResumable(db: Database, plan: RunPlan, fresh: boolean): Promise<Run | null> {
  const listHash = hashSubject(plan.subject);
  const open = (await listRuns(db)).filter(
    (run, index) => isUnfinished(run) || (index === 0 && run.status === 'finished' && run.foreground),
  );
  if (fresh) return null;
  const same = open.find((run) => difference(run, plan, listHash) === null);
  if (same) return same;
  const nearest = open.find(
    (run) => isUnfinished(run) && (run.listHash === listHash || (run.foreground && run.status === 'running')),
  );
  if (nearest)
    say(
      `Unfinished run ${nearest.id} (${nearest.name}) had ${difference(nearest, plan, listHash)}, so this is a new run.`,
    );
  return null;
}

/** Pauses the runs that interrupted commands left, or this command's workers would spend requests on them. */
export async function setOthersAside(db: Database, ownId: string | undefined): Promise<void> {
  for (const { id, name, status, foreground } of await listRuns(db)) {
    if (id === ownId || status !== 'running') continue;
    if (foreground && !(await isAttended(db, id))) {
      await pauseRun(db, id, 'set_aside');
      say(`Run ${id} (${name}) is set aside. \`zamer resume ${id} --wait\` finishes it.`);
    } else {
      say(`Run ${id} (${name}) is running too, and shares the workers and the pace. \`zamer pause ${id}\` stops that.`);
    }
  }
}
