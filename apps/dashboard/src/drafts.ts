import { randomUUID } from 'node:crypto';

import { InputError, type PartList } from '@zamer/domain';
import { readList } from '@zamer/files';

const KEPT_DRAFTS = 10;
const KEPT_MS = 3_600_000;

export interface Upload {
  name: string;
  bytes: Uint8Array;
}

/** One reading of an upload. Another column makes another draft, so Start always starts what its page showed. */
export interface Draft extends Upload {
  id: string;
  column: string;
  reading: { list: PartList } | { problem: string };
  /** Set by the first click on Start, and shared by any further ones. */
  runId?: Promise<string>;
}

async function read({ name, bytes }: Upload, column: string): Promise<Draft['reading']> {
  try {
    return { list: await readList(bytes, { name, column }) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { problem: error.message.replace('Give --column', 'Enter').replace('with --column', 'below') };
  }
}

/** Uploads that wait for Start. They are in memory only, as the user still has the file. */
export class Drafts {
  readonly #drafts = new Map<string, Draft>();

  async add(upload: Upload, column: string): Promise<Draft> {
    const id = randomUUID();
    const draft = { id, name: upload.name, bytes: upload.bytes, column, reading: await read(upload, column) };
    this.#drafts.set(id, draft);
    for (const old of [...this.#drafts.keys()].slice(0, -KEPT_DRAFTS)) this.#drafts.delete(old);
    this.#expire(id);
    return draft;
  }

  find(id: string): Draft | undefined {
    return this.#drafts.get(id);
  }

  #expire(id: string): void {
    setTimeout(() => this.#drafts.delete(id), KEPT_MS).unref();
  }
}
