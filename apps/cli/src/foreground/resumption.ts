import { message } from '@zamer/messages';
import { setAside } from '@zamer/operations';
import { type Database, isAttended, listUnfinishedRuns } from '@zamer/store';

import { say } from '../terminal.ts';

/** Pauses the runs that interrupted commands left, or this command's workers would spend requests on them. */
export async function setOthersAside(db: Database, ownId: string | undefined): Promise<void> {
  for (const { id, name, status, foreground } of await listUnfinishedRuns(db)) {
    if (id === ownId || status !== 'running') continue;
    const abandoned = foreground && !(await isAttended(db, id));
    if (abandoned) await setAside(db, id);
    say(message(abandoned ? 'runs.set_aside' : 'runs.running_too', { run: id, name }));
  }
}
