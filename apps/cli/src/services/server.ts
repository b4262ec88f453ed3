import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, mkdirSync, openSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { type AddressInfo, connect, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

import { OperatorError } from '@zamer/domain';
import { message } from '@zamer/messages';

import { type Account, handOver, serverAccount } from './account.ts';
import { Lifeline } from './lifeline.ts';

const START_PATIENCE_MS = 120_000;
const STOP_PATIENCE_MS = 60_000;
const PORT_ATTEMPTS = 5;
/** A server that is starting or recovering still replies. One that lets this many requests pass in silence has hung. */
const MOST_SILENCES = 3;

/** macOS has no C.UTF-8, and plain C leaves Cyrillic unfolded. */
export const LOCALE = process.platform === 'darwin' ? 'en_US.UTF-8' : 'C.UTF-8';

/**
 * Becomes the program, leaving behind a watcher that interrupts it when the users' lifeline (descriptor 3) ends.
 * The watcher stays in the program's process group, and so keeps its pid from being given to a stranger.
 * Descriptor 4 is the server's own lifeline, which its children inherit; 5 is its folder.
 */
const TETHER = '( (read -r _ <&3; kill -INT $$) </dev/null >/dev/null 2>&1 4>&- 5<&- & ); exec "$@" 3<&-';

export interface Endpoint {
  port: number;
  password: string;
}

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/**
 * A server with its data in `folder`. All that is known of it lies beside that folder, so any process can take it
 * over. It has a session of its own, out of reach of the terminal's Ctrl-C, and lives while `users` is held.
 */
export abstract class Server {
  protected readonly account: Account | undefined;
  private readonly alive: Lifeline;
  private silences = 0;

  constructor(
    private readonly name: string,
    accountName: string,
    readonly folder: string,
    private readonly users: Lifeline,
  ) {
    this.account = serverAccount(accountName);
    this.alive = new Lifeline(`${folder}.alive`);
  }

  abstract get url(): string;
  protected abstract choosePassword(): string;
  protected abstract launch(endpoint: Endpoint): Promise<void>;
  protected abstract answers(): Promise<boolean>;

  /** Removes the cause of a failed start, if that is safe. Returns whether another try is worthwhile. */
  protected mend(_log: string): boolean {
    return false;
  }

  get endpoint(): Endpoint {
    return JSON.parse(readFileSync(`${this.folder}.json`, 'utf8')) as Endpoint;
  }

  get pid(): number {
    return Number(readFileSync(`${this.folder}.pid`, 'utf8'));
  }

  isRunning(): boolean {
    return this.alive.isHeld();
  }

  /** Starts the server on a free port. It must not be running. */
  async startAnew(): Promise<void> {
    for (let attempt = 1; ; attempt++) {
      this.prepareFolder();
      const endpoint = { port: await freePort(), password: this.choosePassword() };
      writeFileSync(`${this.folder}.json`, JSON.stringify(endpoint), { mode: 0o600 });
      if (await this.tryStart(endpoint)) return;
      // Another program may take the port between our probe and the server's bind.
      if (attempt === PORT_ATTEMPTS || !/already in use/i.test(this.readLog())) throw this.failure('did_not_start');
    }
  }

  /** Makes sure that the server answers where its users expect it. */
  async revive(): Promise<void> {
    if (await this.becomesReady(MOST_SILENCES)) return;
    this.prepareFolder();
    if (!(await this.tryStart(this.endpoint))) throw this.failure('did_not_start');
  }

  /** Returns when the server and all its children are gone. */
  async stop(signal: 'SIGINT' | 'SIGKILL' = 'SIGINT', patienceMs = STOP_PATIENCE_MS): Promise<void> {
    const deadline = performance.now() + patienceMs;
    if (this.isRunning()) {
      this.signal(signal);
      this.signal('SIGCONT');
    }
    while (this.isRunning()) {
      if (performance.now() > deadline) throw this.hung();
      await sleep(10);
    }
    this.alive.remove();
  }

  /**
   * The folder as the server sees it. Root's folders are often closed to the server's account, so on Linux the server
   * goes through an inherited descriptor, and no permission above the folder has to change.
   */
  protected get folderForServer(): string {
    return this.account && process.platform === 'linux' ? '/proc/self/fd/5' : this.folder;
  }

  protected async spawn(command: string[], { cwd = '/', input = '' } = {}): Promise<{ exit: Promise<unknown> }> {
    const log = `${this.folder}.log`;
    if (existsSync(log)) renameSync(log, `${log}.1`);
    const output = openSync(log, 'a', 0o600);
    const inherited = [this.users.watch(), this.alive.hold(), openSync(this.folder, 'r')];
    try {
      const child = spawn('/bin/sh', ['-c', TETHER, 'zamer-services', ...command], {
        ...this.account,
        cwd,
        detached: true,
        env: { PATH: process.env.PATH, LC_ALL: LOCALE, TZ: 'UTC' },
        stdio: ['pipe', output, output, ...inherited],
      });
      if (child.pid) writeFileSync(`${this.folder}.pid`, String(child.pid), { mode: 0o600 });
      const exit = new Promise((resolve) => child.once('exit', resolve));
      await once(child, 'spawn');
      // A program that exits without reading is reported through its log.
      child.stdin?.on('error', () => {}).end(input);
      child.unref();
      return { exit };
    } finally {
      for (const descriptor of [output, ...inherited]) closeSync(descriptor);
    }
  }

  protected async runToEnd(command: string[]): Promise<void> {
    const { exit } = await this.spawn(command);
    const keepAwake = setInterval(() => {}, 1000);
    const status = await exit;
    clearInterval(keepAwake);
    if (status !== 0) throw this.failure('not_set_up');
  }

  /** Sends `request` and hangs up. Returns the reply, or undefined when the port is closed or silent. */
  protected converse(request: string): Promise<string | undefined> {
    return new Promise((resolve) => {
      let reply = '';
      const socket = connect(this.endpoint.port, '127.0.0.1');
      socket.setTimeout(2000, () => {
        this.silences++;
        socket.destroy(new Error('No answer'));
      });
      socket.on('data', (chunk) => (reply += chunk.toString()));
      socket.on('error', () => resolve(undefined));
      socket.on('end', () => resolve(reply));
      socket.end(request);
    });
  }

  private prepareFolder(): void {
    mkdirSync(this.folder, { recursive: true, mode: 0o700 });
    handOver(this.folder, this.account);
  }

  private async tryStart(endpoint: Endpoint): Promise<boolean> {
    await this.launch(endpoint);
    if (await this.becomesReady()) return true;
    if (!this.mend(this.readLog())) return false;
    this.prepareFolder();
    await this.launch(endpoint);
    return this.becomesReady();
  }

  private async becomesReady(mostSilences = Infinity): Promise<boolean> {
    this.silences = 0;
    const deadline = performance.now() + START_PATIENCE_MS;
    while (this.isRunning()) {
      if (await this.answers()) return true;
      if (performance.now() > deadline || this.silences >= mostSilences) throw this.hung();
      await sleep(15);
    }
    return false;
  }

  private signal(signal: NodeJS.Signals): void {
    try {
      if (this.pid > 0) process.kill(this.pid, signal);
    } catch {
      // It has gone, and only its children still hold the lifeline.
    }
  }

  private readLog(): string {
    return existsSync(`${this.folder}.log`) ? readFileSync(`${this.folder}.log`, 'utf8') : '';
  }

  private hung(): OperatorError {
    return new OperatorError(
      message('services.hung', { name: this.name, pid: String(this.pid), log: `${this.folder}.log` }),
    );
  }

  private failure(what: 'did_not_start' | 'not_set_up'): OperatorError {
    const lines = this.readLog().trim().split('\n');
    const line = lines.find((each) => /FATAL|PANIC|error:/.test(each)) ?? lines.at(-1);
    const cause = line?.trim() || message('services.empty_log');
    return new OperatorError(message(`services.${what}`, { name: this.name, cause, log: `${this.folder}.log` }));
  }
}
