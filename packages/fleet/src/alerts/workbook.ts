import { Writable } from 'node:stream';

import { type Attachment, ATTACHMENT_BYTES } from '@zamer/alerts';
import { type AlertEvent, alertLanguageOf, recipientsOf, type Report, type Settings } from '@zamer/domain';
import type { Language } from '@zamer/messages';
import { type Database, findRun, readReport } from '@zamer/store';

/** Stops, with no error, when `output` is destroyed. */
export type WriteWorkbook = (report: Report, output: Writable, lang: Language) => Promise<void>;

const KEPT_MS = 15 * 60_000;

/** Makes a finished run's workbook once for all its recipients and their first retries. */
export class Workbooks {
  readonly #made = new Map<string, Promise<Attachment | null>>();
  readonly #db: Database;
  readonly #settings: Settings;
  readonly #write: WriteWorkbook | undefined;

  constructor(db: Database, settings: Settings, write?: WriteWorkbook) {
    this.#db = db;
    this.#settings = settings;
    this.#write = write;
  }

  /** Null if the event has none, the run was pruned, or no channel would take a file so large. */
  of(event: AlertEvent): Promise<Attachment | null> {
    if (event.type !== 'run.finished') return Promise.resolve(null);
    const known = this.#made.get(event.id);
    if (known) return known;
    const workbook = this.#make(event.data.run.id);
    const forget = () => this.#made.delete(event.id);
    this.#made.set(event.id, workbook);
    workbook.then(() => setTimeout(forget, KEPT_MS).unref(), forget);
    return workbook;
  }

  async #make(runId: string): Promise<Attachment | null> {
    const run = await findRun(this.#db, runId);
    if (!run || !this.#write) return null;
    let room = Math.max(...recipientsOf(this.#settings).map(({ channel }) => ATTACHMENT_BYTES[channel]));
    const blocks: Buffer[] = [];
    const output = new Writable({
      write(block: Buffer, _encoding, done) {
        blocks.push(block);
        room -= block.length;
        if (room < 0) this.destroy();
        else done();
      },
    });
    const lang = alertLanguageOf(this.#settings);
    await this.#write(readReport(this.#db, run, lang), output, lang);
    return room < 0 ? null : { name: `zamer-run-${run.id}.xlsx`, bytes: Buffer.concat(blocks) };
  }
}
