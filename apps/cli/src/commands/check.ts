import { failuresOf, InputError, type PartReport } from '@zamer/domain';
import { noteText, readTypedList } from '@zamer/files';
import { message } from '@zamer/messages';
import { checkRequest, currentStates, planRun } from '@zamer/operations';
import { partAt, readArticulum, readClock, type Run } from '@zamer/store';

import { EXIT } from '../exit-status.ts';
import { prepare, type WaitingFlags } from '../foreground/index.ts';
import { awaitUrgent } from '../foreground/urgent.ts';
import { optionsOf, type RunFlags } from '../requests.ts';
import { printParts, printPartsJson } from '../part-view.ts';
import { inSession, type Session } from '../session.ts';
import { sayNotes } from '../subjects.ts';
import { say, spoken } from '../terminal.ts';

/** Each is the check's own result, which another region or other criteria may set apart from the part's state. */
async function resultsOf({ db }: Session, run: Run): Promise<PartReport[]> {
  const parts: PartReport[] = [];
  for (let position = 1; position <= run.total; position++) {
    const row = (await readArticulum(db, run, position, spoken()))!;
    const partId = (await partAt(db, run.id, position))!;
    const [part] = await currentStates(db, [partId], spoken(), run.region);
    const unknown = { partId, number: row.articulum, brandKey: '', columns: [], mark: null, changedAt: run.createdAt };
    parts.push({ ...(part ?? unknown), ...row, cells: part?.cells ?? [] });
  }
  return parts;
}

export async function check(numbers: string[], flags: WaitingFlags & RunFlags & { json?: boolean }): Promise<number> {
  const settings = await prepare(flags);
  const list = await readTypedList(numbers);
  const [rejected] = list.rejected;
  if (list.entries.length === 0)
    throw new InputError(message('check.no_number', { note: rejected ? noteText(rejected) : '' }));
  sayNotes('rejected', list.rejected);
  const { brand } = flags;
  const entries = list.entries.map((entry) => (brand ? { ...entry, facts: { ...entry.facts, brand } } : entry));
  const order = checkRequest({ entries }, optionsOf(flags));
  return inSession(settings, async (session) => {
    const run = await awaitUrgent(session, { plan: await planRun(session, order) });
    const parts = await resultsOf(session, run);
    if (flags.json) printPartsJson(parts);
    else printParts(parts, await readClock(session.db));
    if (failuresOf(run) === 0) return EXIT.done;
    say(message('runs.some_failed', { run: run.id }));
    return EXIT.someFailed;
  });
}
