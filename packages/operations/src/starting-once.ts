import { createHash } from 'node:crypto';

import { InputError, type RunPlan } from '@zamer/domain';
import { message } from '@zamer/messages';
import { type Database, findKeyedRun, saveKeyedRun, whileDeciding } from '@zamer/store';

import { startRun } from './starting.ts';

/** As `startRun`, for a caller that may not have heard the answer and asks again with the same key. */
export async function startOnce(
  db: Database,
  plan: RunPlan,
  key?: string,
): Promise<{ runId: string; repeated: boolean }> {
  if (key === undefined) return { runId: (await startRun(db, plan)).runId, repeated: false };
  // The settings are left out: they are not the caller's, and may have changed between its tries.
  const asked = [plan.name, plan.options, plan.subject];
  const requestHash = createHash('sha256').update(JSON.stringify(asked)).digest('hex');
  return whileDeciding(db, async (trx) => {
    const known = await findKeyedRun(trx, key);
    if (known && known.requestHash !== requestHash)
      throw new InputError(message('runs.key_reused', { run: known.runId }));
    if (known) return { runId: known.runId, repeated: true };
    const { runId } = await startRun(trx, plan);
    await saveKeyedRun(trx, { key, requestHash, runId });
    return { runId, repeated: false };
  });
}
