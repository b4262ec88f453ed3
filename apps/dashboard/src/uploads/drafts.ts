import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { InputError } from '@zamer/domain';
import { type CountedList, type ListOptions, readListInBackground } from '@zamer/files';
import { message } from '@zamer/messages';
import type { LoadChanges, Started } from '@zamer/operations';

import type { Cost } from '../starting/choices.tsx';

const KEPT_DRAFTS = 10;
const KEPT_MS = 3_600_000;

/** Of each kind. The whole list is read again on Start. */
export const PREVIEW_ROWS = 1000;

let folder: string | undefined;

/** Where uploads wait, closed to other users. It goes with the process, as the user still has the file. */
export function uploadFolder(): string {
  if (folder) return folder;
  const made = mkdtempSync(join(tmpdir(), 'zamer-uploads-'));
  process.once('exit', () => rmSync(made, { recursive: true, force: true }));
  return (folder = made);
}

export interface Upload {
  name: string;
  path: string;
  /** Typed or pasted, and not a file of the user's. */
  typed?: boolean;
}

/** How an upload is read. */
export interface Picks {
  /** Empty for a list of the dealer's own. */
  supplier: string;
  options: ListOptions;
  /** What is known of that supplier's files. */
  ofSupplier?: Pick<ListOptions, 'source' | 'remembered'>;
}

/** One reading of an upload. Other picks make another draft. */
export interface Draft extends Upload, Picks {
  id: string;
  reading: { list: CountedList } | { refusal: InputError };
  /** By the choices that they are for. Working one out reads the whole list again. */
  costs: Map<string, Promise<Cost>>;
  changes: Map<string, Promise<LoadChanges>>;
  /** The latest click on Start, by what its form held. */
  start?: { key: string; started: Promise<Started> };
  runId?: string;
}

export const readUpload = ({ path, name, typed }: Upload, { options, ofSupplier }: Picks, keep?: number) =>
  readListInBackground(path, { ...options, ...ofSupplier, name, typed, keep });

/** Uploads that wait for Start. */
export class Drafts {
  readonly #drafts = new Map<string, Draft>();

  async add({ name, path, typed }: Upload, picks: Picks): Promise<Draft> {
    const upload = { name, path, typed };
    const reading = await readUpload(upload, picks, PREVIEW_ROWS).then(
      (list) =>
        list.kind === 'feed' && picks.supplier
          ? { refusal: new InputError(message('sources.feed_of_supplier')) }
          : { list },
      (error: unknown) => {
        if (error instanceof InputError) return { refusal: error };
        this.#release(path);
        throw error;
      },
    );
    const draft = { ...upload, ...picks, id: randomUUID(), reading, costs: new Map(), changes: new Map() };
    this.#drafts.set(draft.id, draft);
    for (const old of [...this.#drafts.keys()].slice(0, -KEPT_DRAFTS)) this.#drop(old);
    this.#expire(draft.id);
    return draft;
  }

  find(id: string): Draft | undefined {
    return this.#drafts.get(id);
  }

  #expire(id: string): void {
    setTimeout(() => this.#drop(id), KEPT_MS).unref();
  }

  #drop(id: string): void {
    const draft = this.#drafts.get(id);
    this.#drafts.delete(id);
    if (draft) this.#release(draft.path);
  }

  #release(path: string): void {
    if ([...this.#drafts.values()].some((draft) => draft.path === path)) return;
    rm(path, { force: true }).catch(() => undefined);
  }
}
