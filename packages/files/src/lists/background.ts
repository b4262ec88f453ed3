import { fork } from 'node:child_process';
import { InputError, type ListDuplicate, type ListEntry, type ListNote, type PartList } from '@zamer/domain';
import { message, type Text } from '@zamer/messages';
import { Mutex } from 'async-mutex';
import { ChoiceError, type Choices, type ListOptions } from './options.ts';

const HEAP_MEGABYTES = 2048;
const DEADLINE_MS = 600_000;

interface Rows {
  entries: ListEntry[];
  duplicates: ListDuplicate[];
  rejected: ListNote[];
  warnings: ListNote[];
}

export interface CountedList extends PartList {
  /** Of the whole list, however few rows were kept. */
  counts: Record<keyof Rows, number>;
}

export interface ReadingRequest extends ListOptions {
  /** What messages call the file. */
  name: string;
  /** How many entries, and notes of each kind, to bring back. All by default. */
  keep?: number;
  /** The file holds what a person typed or pasted, in UTF-8. */
  typed?: boolean;
}

export type Reply =
  | { rows: Partial<Rows> }
  | { list: Omit<CountedList, keyof Rows> }
  | { refusal: Text; choices: Choices | undefined }
  | { fault: Error };

/** Each reading may take much memory, so they take turns. */
const reader = new Mutex();

/** As `readListFile`, in a process of its own, whose time and memory are not this one's. */
export function readListInBackground(path: string, request: ReadingRequest): Promise<CountedList> {
  return reader.runExclusive(() => readInChild(path, request));
}

function readInChild(path: string, request: ReadingRequest): Promise<CountedList> {
  const child = fork(new URL('list-reader.js', import.meta.url), {
    execArgv: [`--max-old-space-size=${HEAP_MEGABYTES}`],
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    timeout: DEADLINE_MS,
    killSignal: 'SIGKILL',
  });
  const rows: Rows = { entries: [], duplicates: [], rejected: [], warnings: [] };
  return new Promise((resolve, reject) => {
    child.on('message', (reply: Reply) => {
      if ('rows' in reply) {
        rows.entries.push(...(reply.rows.entries ?? []));
        rows.duplicates.push(...(reply.rows.duplicates ?? []));
        rows.rejected.push(...(reply.rows.rejected ?? []));
        rows.warnings.push(...(reply.rows.warnings ?? []));
        // Batches that arrived together would be unpacked in one turn of the event loop.
        return setImmediate(() => child.send('next', () => undefined));
      }
      if ('list' in reply) resolve({ ...reply.list, ...rows });
      else if ('fault' in reply) reject(reply.fault);
      else reject(reply.choices ? new ChoiceError(reply.refusal, reply.choices) : new InputError(reply.refusal));
      return child.disconnect();
    });
    child.on('error', reject);
    child.on('exit', (status, signal) => {
      if (signal) reject(new InputError(message('list.tooHeavy', { name: request.name })));
      else reject(new Error(`The list reader ended with status ${status}`));
    });
    child.send({ path, request });
  });
}
