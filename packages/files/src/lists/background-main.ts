// The process that `readListInBackground` starts. It ends when its parent disconnects.
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { InputError } from '@zamer/domain';
import type { ReadingRequest, Reply } from './background.ts';
import { ChoiceError } from './options.ts';
import { readListFile, readTypedList } from './part-list.ts';

const CELLS_IN_BATCH = 20_000;

async function ask(reply: Reply): Promise<void> {
  process.send?.(reply);
  await once(process, 'message');
}

async function answer(path: string, { keep = Infinity, typed, ...options }: ReadingRequest): Promise<Reply> {
  const { entries, duplicates, rejected, warnings, ...rest } = typed
    ? await readTypedList(await readFile(path, 'utf8'), options)
    : await readListFile(path, options);
  const batch = Math.ceil(CELLS_IN_BATCH / (rest.columns.length + 5));
  for (const [kind, all] of Object.entries({ entries, duplicates, rejected, warnings })) {
    const kept = all.slice(0, keep);
    for (let at = 0; at < kept.length; at += batch) await ask({ rows: { [kind]: kept.slice(at, at + batch) } });
  }
  const counts = {
    entries: entries.length,
    duplicates: duplicates.length,
    rejected: rejected.length,
    warnings: warnings.length,
  };
  return { list: { ...rest, counts } };
}

function failure(error: Error): Reply {
  if (!(error instanceof InputError)) return { fault: error };
  return { refusal: error.text, choices: error instanceof ChoiceError ? error.choices : undefined };
}

process.once('disconnect', () => process.exit());
const [{ path, request }] = (await once(process, 'message')) as [{ path: string; request: ReadingRequest }];
await ask(await answer(path, request).catch(failure));
