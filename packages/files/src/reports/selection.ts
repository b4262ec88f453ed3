import { setImmediate as nextTurn } from 'node:timers/promises';
import type { ArticulumReport, ItemReport, Report, RunReport } from '@zamer/domain';
import { checkFilters, type Language, matches, type ReportFilters, type ReportOptions } from './options.ts';

const TURN_MS = 10;

/** One pass over a report, with the user's options applied. It is all that a format sees. */
export class Selection {
  readonly run: RunReport;
  readonly lang: Language;
  readonly summaryOnly: boolean;
  readonly filters: ReportFilters;
  /** The time to which ages are counted. */
  readonly asOf: Date;
  /** Articulums read so far, and those of them that passed the filters. */
  seen = 0;
  chosen = 0;
  /** What a format had to leave out or move, for whoever asked for the report. */
  readonly notes: string[] = [];
  readonly #report: Report;
  readonly #signal: AbortSignal | undefined;
  #turnStarted = performance.now();

  constructor(report: Report, { lang = 'en', summaryOnly = false, ...filters }: ReportOptions, signal?: AbortSignal) {
    checkFilters(filters);
    const { minOffers, minPrice, maxPrice, outcomes, incomplete } = filters;
    this.run = { ...report.run, columns: distinctHeaders(report.run.columns) };
    this.asOf = new Date(report.run.finishedAt ?? Date.now());
    this.lang = lang;
    this.summaryOnly = summaryOnly;
    this.filters = { minOffers, minPrice, maxPrice, outcomes, incomplete };
    this.#report = report;
    this.#signal = signal;
  }

  async *articulums(summaryOnly = this.summaryOnly): AsyncGenerator<ArticulumReport> {
    for await (const articulum of this.#report.articulums({ summaryOnly })) {
      await this.#giveWay();
      this.seen++;
      if (!matches(articulum, this.filters)) continue;
      this.chosen++;
      yield articulum;
    }
  }

  /** How many rows there are without any filter, once they have been read. */
  get total(): number {
    return this.run.narrowed?.total ?? this.seen;
  }

  async *items(): AsyncGenerator<ItemReport> {
    for await (const item of this.#report.items()) {
      await this.#giveWay();
      yield item;
    }
  }

  /** Workers may share this process, and a batch of rows can be written without ever waiting for I/O. */
  async #giveWay(): Promise<void> {
    if (performance.now() - this.#turnStarted > TURN_MS) {
      await nextTurn();
      this.#turnStarted = performance.now();
    }
    this.#signal?.throwIfAborted();
  }
}

/** A report in one format, in pieces of any size. */
export type Chunks = AsyncIterable<string | Uint8Array>;

/** Headers become JSON keys, so a blank or repeated one would lose a column. */
function distinctHeaders(headers: string[]): string[] {
  const taken = new Set<string>();
  return headers.map((header, index) => {
    const stem = header.trim() || `#${index + 1}`;
    let name = stem;
    for (let copy = 2; taken.has(name); copy++) name = `${stem} (${copy})`;
    taken.add(name);
    return name;
  });
}
