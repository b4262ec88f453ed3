/** What a command does around the run that it waits for. */
import { OPEN_REVIEW_GATE } from '@zamer/domain';
import * as store from '@zamer/store';
import type { Database, Run } from '@zamer/store';

/** Until the function that it gives is called, no other command takes the run for abandoned. */
export const attendRun = (db: Database, id: string) => store.attendRun(db, id);

/** The run's results have been shown, so repeating its command starts a new one. */
export const concludeRun = (db: Database, id: string) => store.concludeRun(db, id);

/** The command may end before the reconciler has recorded the run's end and its events. */
export async function recordEnd(db: Database, id: string): Promise<Run> {
  await store.finishRuns(db);
  return store.getRun(db, id);
}

/** A person has just typed a command, perhaps after mending something, so waits of our own making are over. */
export async function endOwnWaits(db: Database, host: string): Promise<void> {
  await store.liftOwnPauses(db, host);
  await store.updateReviewGate(db, (gate) => (gate.needsPerson ? OPEN_REVIEW_GATE : gate));
}
