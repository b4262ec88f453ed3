import { type ChildProcess, spawn } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

import { type PageRequest, type Sandbox, type SandboxOptions, startSandbox, type TestProxy } from '@zamer/sandbox';

import { BenchError } from './failure.ts';
import type { Bench } from './options.ts';
import { sum } from './process-tree.ts';

const STALL_MS = 180_000;
const STOP_MS = 20_000;
const POLL_MS = 100;
const KEPT_OUTPUT = 20_000;

/** Fifty results, one page, half of them worth keeping. */
export const FULL_PAGE = { genuine: 25, used: 10, aftermarket: 8, otherPart: 5, noPrice: 1, cheap: 1 };

export interface Program {
  name: string;
  child: ChildProcess;
  stdout: string;
  stderr: string;
  /** Its exit status or the signal that ended it. Null while it runs. */
  status: number | string | null;
  ended: Promise<unknown>;
}

/** Where one system runs: a new site, its proxies and a temporary folder. The site lives in this process, uncounted. */
export class Stage {
  readonly bench: Bench;
  readonly sandbox: Sandbox;
  readonly proxies: TestProxy[];
  readonly certificateFile: string;
  readonly folder = mkdtempSync(join(tmpdir(), 'zamer-bench-'));
  readonly #programs: Program[] = [];

  constructor(bench: Bench, sandbox: Sandbox, proxies: TestProxy[]) {
    this.bench = bench;
    this.sandbox = sandbox;
    this.proxies = proxies;
    this.certificateFile = this.write('site.pem', sandbox.certificate);
  }

  get proxyBytes(): number {
    return sum(this.proxies.map(({ bytes }) => bytes));
  }

  write(name: string, text: string): string {
    writeFileSync(join(this.folder, name), text);
    return join(this.folder, name);
  }

  /** Calls `listener` as each page arrives, before the site answers it. */
  onPage(listener: (request: PageRequest) => void): void {
    this.sandbox.addFault({ kind: 'blank', when: (request) => (listener(request), false) });
  }

  /** Starts a Node program that inherits none of the user's settings or proxies. */
  start(args: [string, ...string[]], env: Record<string, string> = {}): Program {
    const { profile } = this.bench;
    const child = spawn(process.execPath, [...(profile ? ['--cpu-prof', `--cpu-prof-dir=${profile}`] : []), ...args], {
      cwd: this.folder,
      env: { PATH: process.env.PATH, HOME: this.folder, TMPDIR: this.folder, DO_NOT_TRACK: '1', ...env },
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    const name = [basename(args[0]), ...args.slice(1)].join(' ');
    const ended = new Promise((resolve) =>
      child.once('close', (code, signal) => resolve((program.status = code ?? signal))),
    );
    const program: Program = { name, child, stdout: '', stderr: '', status: null, ended };
    child.stdout.setEncoding('utf8').on('data', (text: string) => (program.stdout += text));
    child.stderr
      .setEncoding('utf8')
      .on('data', (text: string) => (program.stderr = (program.stderr + text).slice(-KEPT_OUTPUT)));
    this.#programs.push(program);
    return program;
  }

  /** Waits for `check`. Gives up when a program fails, or the site hears nothing for minutes. */
  async until(check: () => boolean | Promise<boolean>): Promise<void> {
    const startedAt = Date.now();
    for (;;) {
      const isDone = await check();
      this.bench.signal.throwIfAborted();
      const failed = this.#programs.find(({ status }) => status !== null && status !== 0);
      if (failed) throw new BenchError(`${failed.name} ended with ${failed.status}:\n${failed.stderr}`);
      if (isDone) return;
      if (Date.now() - Math.max(startedAt, this.sandbox.requests.at(-1)?.time ?? 0) > STALL_MS) {
        const logs = this.#programs.filter(({ status }) => status === null).map(({ stderr }) => stderr);
        throw new BenchError(`No page was asked for in ${STALL_MS / 1000} seconds.\n${logs.join('\n')}`);
      }
      await sleep(POLL_MS);
    }
  }

  /** Waits for a program to end well, and returns what it printed. */
  async finish(program: Program): Promise<string> {
    await this.until(() => program.status !== null);
    return program.stdout;
  }

  async close(): Promise<void> {
    const stop = async ({ child, ended }: Program) => {
      child.kill('SIGTERM');
      const lastResort = setTimeout(() => child.kill('SIGKILL'), STOP_MS);
      await ended;
      clearTimeout(lastResort);
    };
    await Promise.all(this.#programs.map(stop));
    await this.sandbox.close();
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

export async function onStage<Result>(
  bench: Bench,
  { site, proxyCount }: { site: SandboxOptions; proxyCount: number },
  work: (stage: Stage) => Promise<Result>,
): Promise<Result> {
  const sandbox = await startSandbox({ https: true, layout: bench.layout, ...site });
  const proxies = await Promise.all(
    Array.from({ length: proxyCount }, () => sandbox.startProxy({ username: 'bench', password: 'secret' })),
  );
  const stage = new Stage(bench, sandbox, proxies);
  try {
    return await work(stage);
  } finally {
    await stage.close();
  }
}
