import { message } from '@zamer/messages';
import { type Database, isAttended, listUnfinishedRuns, pauseRun } from '@zamer/store';

import { say } from '../terminal.ts';

/** Pauses the runs that interrupted commands left, or this command's workers would spend requests on them. */
export async function setOthersAside(db: Database, ownId: string | undefined): Promise<void> {
  for (const { id, name, status, foreground } of await listUnfinishedRuns(db)) {
    if (id === ownId || status !== 'running') continue;
    const abandoned = foreground && !(await isAttended(db, id));
    if (abandoned) await pauseRun(db, id, 'set_aside');
    say(message(abandoned ? 'runs.set_aside' : 'runs.running_too', { run: id, name }));
  }
}
