import { isDeepStrictEqual } from 'node:util';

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

function difference(run: Run, plan: RunPlan, listHash: string): string | null {
  if (run.listHash !== listHash) return 'another list';
  return isDeepStrictEqual(run.settings, plan.settings) ? null : 'other settings';
}

/**
 * The unfinished run that this plan repeats, if any. Other runs that were left by an interrupted command are paused,
 * or this command's workers would spend requests on them.
 */
export async function findResumable(db: Database, plan: RunPlan, fresh: boolean): Promise<Run | null> {
  const listHash = hashSubject(plan.subject);
  const unfinished = (await listRuns(db)).filter(isUnfinished);
  const same = fresh ? undefined : unfinished.find((run) => difference(run, plan, listHash) === null);
  for (const run of unfinished) {
    if (run === same) continue;
    const abandoned = run.status === 'running' && run.foreground && !(await isAttended(db, run.id));
    if (abandoned) await pauseRun(db, run.id, 'set_aside');
    const why = same ? null : difference(run, plan, listHash);
    if (!abandoned && why !== 'other settings') continue;
    const verdict = why ? `had ${why}, so this is a new run` : 'is set aside';
    say(`Unfinished run ${run.id} (${run.name}) ${verdict}. \`zamer resume ${run.id} --wait\` finishes the old one.`);
  }
  return same ?? null;
}
