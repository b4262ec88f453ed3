import { type ChildProcess, execFile, spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';

import { Redis } from 'ioredis';
import pg from 'pg';

import type { ArticulumReport } from '../../packages/domain/src/index.ts';
import { descendantsOf, kill, type ProcessEntry, survivors } from './processes.ts';
import type { Stage } from './stage.ts';
import { lingering, until } from './waiting.ts';

export const QUEUES = { catalog: 'catalog', card: 'card', validation: 'validation', proxy: 'proxy-sweep' };

export type Role = keyof typeof QUEUES;

export interface Worker {
  role: Role;
  pid: number;
  child: ChildProcess;
  /** `ending` means that the trial has sent it a fatal signal. */
  state: 'starting' | 'working' | 'frozen' | 'ending';
}

export interface Holding {
  worker: Worker;
  jobId: string;
}

/** Of the caller's environment, only what says where things are: its settings must not steer a trial. */
const INHERITED = ['PATH', 'HOME', 'BROWSER_PATH', 'PLAYWRIGHT_BROWSERS_PATH', 'LD_LIBRARY_PATH', 'NODE_OPTIONS'];

const ERROR_LEVEL = 50;
const ignore = () => undefined;
const hasEnded = ({ child }: Worker) => child.exitCode !== null || child.signalCode !== null;

async function query<Row extends object>(url: string, text: string, values: unknown[] = []): Promise<Row[]> {
  const client = new pg.Client({ connectionString: url, query_timeout: 60_000 }).on('error', ignore);
  await client.connect();
  return (await client.query<Row>(text, values).finally(() => client.end())).rows;
}

/** Worker processes on a database of their own, handled as an operator would: by commands and signals. */
export class Fleet {
  readonly workers: Worker[] = [];
  /** Crashes and logged errors. No fault excuses either. */
  readonly mishaps: string[] = [];
  readonly redis: Redis;
  readonly #pool: pg.Pool;
  readonly #stage: Stage;
  readonly #options: { cwd: string; env: NodeJS.ProcessEnv };
  readonly #takers = new Map<string, Worker>();
  readonly #offspring: ProcessEntry[] = [];
  #prefix = '';

  private constructor(stage: Stage, databaseUrl: string, settings: Record<string, string>) {
    this.#stage = stage;
    const env = {
      ...Object.fromEntries(INHERITED.map((name) => [name, process.env[name]])),
      ...stage.site,
      ...settings,
      DATABASE_URL: databaseUrl,
      REDIS_URL: stage.redis.url,
      LOG_LEVEL: 'debug',
      // A killed worker cannot remove its browser's profile.
      TMPDIR: stage.folder,
    };
    this.#options = { cwd: stage.folder, env };
    this.#pool = new pg.Pool({ connectionString: databaseUrl, max: 1, query_timeout: 60_000 }).on('error', ignore);
    this.redis = new Redis(stage.redis.url, { retryStrategy: () => 20, maxRetriesPerRequest: 1000 });
    this.redis.on('error', ignore);
    stage.onClose(() => this.#dispose());
  }

  /** The workers all meet an empty database. */
  static async start(stage: Stage, name: string, roles: Role[], settings: Record<string, string>): Promise<Fleet> {
    await query(stage.postgres.url, `create database ${name}`);
    const url = new URL(stage.postgres.url);
    url.pathname = name;
    const fleet = new Fleet(stage, url.href, settings);
    for (const role of roles) fleet.hire(role);
    await until('the workers to start', () => fleet.mishaps.length > 0 || fleet.isAtFullStrength());
    if (fleet.mishaps.length > 0) throw new Error(fleet.mishaps.join('\n'));
    const [installation] = await fleet.sql<{ prefix: string }>(
      `select concat_ws('-', 'zamer', id, oid) as prefix from installation, pg_database where datname = current_database()`,
    );
    fleet.#prefix = installation?.prefix ?? '';
    return fleet;
  }

  isAtFullStrength(): boolean {
    return this.workers.every(({ state }) => state === 'working' || state === 'ending');
  }

  hire(role: Role): void {
    const { relays } = this.#stage;
    const { cwd, env } = this.#options;
    const database = new URL(new URL(env.DATABASE_URL ?? '').pathname, relays.postgres.url);
    const child = spawn(process.execPath, [`dist/${role}-worker.js`], {
      cwd,
      env: { ...env, DATABASE_URL: database.href, REDIS_URL: relays.redis.url },
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    const worker: Worker = { role, child, pid: child.pid ?? NaN, state: 'starting' };
    this.workers.push(worker);
    let complaint = '';
    createInterface(child.stderr).on('line', (line) => {
      this.#stage.log(line);
      if (!line.startsWith('{"level"') || !line.endsWith('}')) return void (complaint += `\n${line}`);
      const { level, msg, job } = JSON.parse(line) as { level: number; msg: string; job?: string };
      if (msg === 'started' && worker.state === 'starting') worker.state = 'working';
      if (msg === 'taken') this.#takers.set(this.keyOf(role, job ?? ''), worker);
      if (level >= ERROR_LEVEL) this.mishaps.push(`A ${role} worker logged an error: ${line}`);
    });
    child.on('close', (status, signal) => {
      if (worker.state === 'ending') return;
      worker.state = 'ending';
      this.mishaps.push(`A ${role} worker ended by itself (${status ?? signal})${complaint}`);
    });
  }

  keyOf(role: Role, name: string): string {
    return `${this.#prefix}:${QUEUES[role]}:${name}`;
  }

  /** The jobs that are active in Redis, and in the hands of a worker that is awake. */
  async holdings(role: Role): Promise<Holding[]> {
    const active = await this.redis.lrange(this.keyOf(role, 'active'), 0, -1);
    return active.flatMap((jobId) => {
      const worker = this.#takers.get(this.keyOf(role, jobId));
      return worker?.state === 'working' ? [{ worker, jobId }] : [];
    });
  }

  /** Returns its exit status. */
  async end(worker: Worker, signal: 'SIGKILL' | 'SIGTERM'): Promise<number | null> {
    this.#offspring.push(...descendantsOf(worker.pid));
    worker.state = 'ending';
    worker.child.kill(signal);
    await until(`a ${worker.role} worker to end on ${signal}`, () => hasEnded(worker), { everyMs: 10 });
    return worker.child.exitCode;
  }

  /** Remembers processes that a fault is about to orphan. */
  watch(entries: ProcessEntry[]): void {
    this.#offspring.push(...entries);
  }

  /** Stops every worker in order, and returns what went wrong during the fleet's life. */
  async stop(): Promise<string[]> {
    const running = this.workers.filter((worker) => !hasEnded(worker));
    const statuses = await Promise.all(running.map((worker) => this.end(worker, 'SIGTERM')));
    const left = await lingering(() => survivors(this.#offspring));
    return [
      ...this.mishaps,
      ...statuses.filter((status) => status !== 0).map((status) => `A worker exited with ${status} on SIGTERM`),
      ...left.map(({ pid, command }) => `Process ${pid} was left over: ${command.slice(0, 100)}`),
    ];
  }

  /** Waits for a server that another fault has stopped. */
  async sql<Row extends object>(text: string, values: unknown[] = []): Promise<Row[]> {
    const ask = () =>
      this.#pool.query<Row>(text, values).catch((error: unknown) => {
        if (error instanceof pg.DatabaseError && error.severity === 'ERROR') throw error;
        return null;
      });
    return (await until('PostgreSQL to answer', ask)).rows;
  }

  /** Returns the run's id. */
  async enqueue(list: string[]): Promise<string> {
    writeFileSync(join(this.#stage.folder, 'list.txt'), list.join('\n'));
    return (await this.#command<{ run: { id: string } }>('enqueue', 'list.txt', '--json')).run.id;
  }

  #importing(supplier: string, lines: string[]): string[] {
    writeFileSync(join(this.#stage.folder, 'supplier.csv'), lines.join('\n'));
    return ['import', 'supplier.csv', '--supplier', supplier, '--json'];
  }

  async load(supplier: string, lines: string[]): Promise<void> {
    await this.#command(...this.#importing(supplier, lines));
  }

  /** Starts a load, and kills it once it has written lines that are not yet committed. It may be quicker than that. */
  async killLoad(supplier: string, lines: string[]): Promise<void> {
    const args = ['dist/zamer.js', ...this.#importing(supplier, lines)];
    const child = spawn(process.execPath, args, { ...this.#options, stdio: 'ignore' });
    const writing = `select from pg_locks where relation = 'source_lines'::regclass and mode = 'RowExclusiveLock'`;
    const isDue = async () => child.exitCode !== null || (await this.sql(writing)).length > 0;
    await until('a load to write', isDue, { everyMs: 5 }).finally(() => child.kill('SIGKILL'));
  }

  async report(runId: string): Promise<ArticulumReport[]> {
    return (await this.#command<{ articulums: ArticulumReport[] }>('report', '--run', runId)).articulums;
  }

  async #command<Output>(...args: string[]): Promise<Output> {
    const options = { ...this.#options, maxBuffer: 2 ** 28, timeout: 180_000 };
    return JSON.parse(
      (await promisify(execFile)(process.execPath, ['dist/zamer.js', ...args], options)).stdout,
    ) as Output;
  }

  async #dispose(): Promise<void> {
    await Promise.all(this.workers.filter((each) => !hasEnded(each)).map((each) => this.end(each, 'SIGKILL')));
    survivors(this.#offspring).forEach(kill);
    this.redis.disconnect();
    await this.#pool.end();
  }
}
