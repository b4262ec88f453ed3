import { readFileSync } from 'node:fs';
import { join } from 'node:path';

import type { ArticulumReport } from '@zamer/domain';

import { ENTRY } from '../setup/sources.mjs';
import type { Extracted } from './checks.ts';
import type { Program, Stage } from './stage.ts';

const QUIET_MS = 2000;
const REPORT = 'report.json';

/** The built `zamer` on a stage, with its private Postgres and Redis. Settings are the defaults, but for the pace. */
export class Fleet {
  readonly #stage: Stage;
  readonly #env: Record<string, string>;

  constructor(stage: Stage, settings: Record<string, string> = {}) {
    this.#stage = stage;
    this.#env = {
      ZAMER_DATA_DIR: join(stage.folder, 'data'),
      ZAMER_LOOPBACK_ONLY: 'true',
      AVITO_BASE_URL: stage.sandbox.url,
      BROWSER_PATH: stage.bench.browser,
      BROWSER_TRUSTED_CERT: stage.certificateFile,
      PROXY_FILE: stage.write('proxies.txt', stage.proxies.map(({ line }) => line).join('\n')),
      REQUESTS_PER_MINUTE: '0',
      PROXY_REQUESTS_PER_MINUTE: '0',
      TOTAL_BROWSER_WORKERS: String(stage.bench.concurrency),
      ...settings,
    };
  }

  /** `zamer run`: every role in one process, whose children are the browser and the services. */
  async startRun(list: string[], ...flags: string[]): Promise<Program> {
    // Creating the database is part of installing, and not of a run.
    await this.#command('migrate');
    return this.#start('run', this.#listFile(list), '--out', REPORT, ...flags);
  }

  /** Standing workers, a process for each role named. Returns when all are ready. */
  async startWorkers(roles: string[]): Promise<Program[]> {
    const workers = roles.map((role) => this.#start('worker', role));
    await this.#stage.until(() => workers.every(({ stderr }) => stderr.includes('"msg":"started"')));
    return workers;
  }

  /** Gives a list to the standing workers, and waits for its report. */
  async workThrough(list: string[]): Promise<void> {
    await this.#command('enqueue', this.#listFile(list));
    await this.#stage.until(async () => {
      // Asking starts a process, which must not compete with the pages that are being timed.
      const latest = this.#stage.sandbox.requests.at(-1);
      if (!latest || Date.now() - latest.time < QUIET_MS) return false;
      const { run } = JSON.parse(await this.#command('status', '--json')) as { run: { status: string } };
      return run.status === 'finished';
    });
    await this.#command('report', '--out', REPORT);
  }

  report(): ArticulumReport[] {
    const text = readFileSync(join(this.#stage.folder, REPORT), 'utf8');
    return (JSON.parse(text) as { articulums: ArticulumReport[] }).articulums;
  }

  listings(): Extracted {
    return this.report().flatMap(({ articulum, listings }) => listings.map((listing) => ({ ...listing, articulum })));
  }

  #listFile(list: string[]): string {
    return this.#stage.write('list.txt', list.join('\n'));
  }

  #start(...args: string[]): Program {
    return this.#stage.start([ENTRY, ...args], this.#env);
  }

  #command(...args: string[]): Promise<string> {
    return this.#stage.finish(this.#start(...args));
  }
}
