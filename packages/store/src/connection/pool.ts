import type { Socket } from 'node:net';

import { messageOf } from '@zamer/domain';
import { message, type Text } from '@zamer/messages';
import pg from 'pg';

import { type Backend, IDENTIFY, Inspector } from './inspector.ts';
import { ConnectionError, failureToConnect, isTransient } from './failure.ts';

export interface PoolOptions {
  /** How long the server may be silent before it is asked why, and how long a transaction may stand idle. */
  timeoutMs: number;
  /** Told why a statement is kept waiting, each time that this is found out. */
  onDelay?: (text: Text) => void;
}

const PLANNERS = {
  /**
   * Statistics always lag behind a new run, and a planner that believes a run or a table to be empty is content to scan
   * it. So these plans ignore the given values, and keep to indexes wherever there is one.
   */
  hot: 'set plan_cache_mode = force_generic_plan; set enable_seqscan = off',
  /** Reports and analysis read many rows, and are planned for the values at hand. */
  ordinary: 'reset plan_cache_mode; reset enable_seqscan',
};

export type Planner = keyof typeof PLANNERS;

/**
 * A worker that is frozen inside a transaction, or a host that has vanished, must not keep its locks. These are
 * statements, since PgBouncer refuses them as start-up parameters. With the usual `work_mem`, the join of 30,000 parts
 * with their states spills to disk on every page.
 */
const sessionSettings = (timeoutMs: number) => `
  set idle_in_transaction_session_timeout = ${timeoutMs}; set jit = off; set work_mem = '32MB';
  set tcp_keepalives_idle = 30; set tcp_keepalives_interval = 10; set tcp_keepalives_count = 3`;

/** Inspections in a row that may end so before the connection is given up. One may be missed by our own process. */
const MOST_IN_A_ROW = { cut_off: 1, no_answer: 2, unknown: 60, working: Infinity, blocked: Infinity };

const POOL_TIMEOUT = 'timeout exceeded when trying to connect';

const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.NUMERIC, Number);

/** The driver takes these modes for `verify-full`, and prints a long warning unless it is spelt out. */
function withExplicitTls(url: string): string {
  if (url.includes('uselibpqcompat=true')) return url;
  return url.replace(/([?&]sslmode=)(prefer|require|verify-ca)\b/, '$1verify-full');
}

class Client extends pg.Client {
  readonly statementNames = new Map<string, string>();
  readonly openedAt = performance.now();
  backend: Backend | undefined;
  planner: Planner | undefined;
  lost: ConnectionError | undefined;

  constructor(config: pg.ClientConfig = {}) {
    // The pool's figure also covers the wait for a free connection.
    super({ ...config, connectionTimeoutMillis: (config.connectionTimeoutMillis ?? 0) / 2 });
    this.on('error', (error) => (this.lost ??= new ConnectionError('down', error)));
  }

  get socket(): Socket {
    return this.connection.stream as Socket;
  }
}

export interface Connection {
  query(text: string, values: readonly unknown[]): Promise<pg.QueryResult>;
  release(): void;
}

/** Connections on which no statement waits for ever, although one that the server is working on may take any time. */
export class ConnectionPool {
  readonly #pool: pg.Pool;
  readonly #inspector: Inspector;
  readonly #options: PoolOptions;
  #heardAt = -Infinity;
  #silencedAt = -Infinity;

  constructor(url: string, size: number, options: PoolOptions) {
    const config = { connectionString: withExplicitTls(url), application_name: 'zamer', keepAlive: true };
    this.#options = options;
    this.#inspector = new Inspector(config, options.timeoutMs);
    this.#pool = new pg.Pool({ ...config, max: size, connectionTimeoutMillis: 2 * options.timeoutMs, types, Client });
    // An idle connection that is lost leaves the pool; without a listener it would also end the process.
    this.#pool.on('error', () => undefined);
  }

  async connect(planner: Planner): Promise<Connection> {
    const client = await this.#take();
    const release = () => client.release(client.lost);
    try {
      await this.#prepare(client, planner);
    } catch (error) {
      client.release(true);
      throw error;
    }
    return { query: (text, values) => this.#send(client, statementFor(client, text, values)), release };
  }

  async close(): Promise<void> {
    await Promise.all([this.#pool.end(), this.#inspector.close()]);
  }

  async #take(): Promise<pg.PoolClient & Client> {
    const askedAt = performance.now();
    try {
      for (;;) {
        const client = (await this.#pool.connect()) as pg.PoolClient & Client;
        // Whatever silenced one connection has likely silenced those of its time, and each would cost another wait.
        if (client.openedAt > this.#silencedAt) return client;
        client.release(true);
      }
    } catch (error) {
      if (this.#pool.ending) throw error;
      if (messageOf(error) !== POOL_TIMEOUT) throw failureToConnect(error);
      throw this.#heardAt > askedAt
        ? new ConnectionError('busy', `all ${this.#pool.options.max} connections of DATABASE_POOL_SIZE are in use`)
        : this.#silence();
    }
  }

  /** Here, and not with the first statement, whose transaction might roll the settings back. */
  async #prepare(client: Client, planner: Planner): Promise<void> {
    if (!client.backend) {
      const text = `${sessionSettings(this.#options.timeoutMs)}; ${IDENTIFY}`;
      const results = (await this.#send(client, { text })) as unknown as pg.QueryResult<Backend>[];
      client.backend = results.at(-1)?.rows[0];
    }
    if (client.planner !== planner) await this.#send(client, { text: PLANNERS[planner] });
    client.planner = planner;
  }

  async #send(client: Client, statement: pg.QueryConfig): Promise<pg.QueryResult> {
    const stopWatching = this.#watch(client);
    try {
      const result = await client.query(statement);
      this.#heardAt = performance.now();
      return result;
    } catch (error) {
      if (!(error instanceof pg.DatabaseError)) throw client.lost ?? error;
      // A server that has turned read-only stays so for this connection, while a new one may reach its successor.
      if (isTransient(error) && (error.severity === 'FATAL' || error.code === '25006'))
        client.lost ??= new ConnectionError('down', error);
      throw error;
    } finally {
      stopWatching();
    }
  }

  /** The socket's timer starts again with every byte either way, so a large statement or result is not silence. */
  #watch(client: Client): () => void {
    const { socket, backend } = client;
    const { timeoutMs, onDelay } = this.#options;
    let waiting = true;
    let doubts = 0;
    const inspect = async () => {
      const { bytesRead } = socket;
      const activity = backend ? await this.#inspector.inspect(backend) : ({ kind: 'cut_off' } as const);
      if (!waiting) return;
      const most = socket.bytesRead > bytesRead ? Infinity : MOST_IN_A_ROW[activity.kind];
      doubts = most === Infinity ? 0 : doubts + 1;
      if (most > MOST_IN_A_ROW.no_answer) this.#heardAt = performance.now();
      if (activity.kind === 'blocked') onDelay?.(message('postgres.blocked', { pid: String(activity.by) }));
      // Said here, since the statement's caller may try again without a word.
      if (activity.kind === 'no_answer' || doubts >= most)
        onDelay?.(message('postgres.down', { cause: this.#silence().message }));
      if (doubts < most) return void socket.setTimeout(activity.kind === 'no_answer' ? 1 : timeoutMs);
      this.#silencedAt = performance.now();
      client.lost ??= this.#silence();
      socket.destroy();
    };
    const onSilence = () => void inspect();
    socket.setTimeout(timeoutMs).on('timeout', onSilence);
    return () => {
      waiting = false;
      socket.setTimeout(0).off('timeout', onSilence);
    };
  }

  #silence(): ConnectionError {
    return new ConnectionError('down', `the connection was silent for ${this.#options.timeoutMs / 1000} s`);
  }
}

/** Planning a hot statement costs more than running it, so each is prepared once a connection. */
function statementFor({ planner, statementNames }: Client, text: string, values: readonly unknown[]): pg.QueryConfig {
  if (planner !== 'hot' || !/^\s*(select|with|insert|update|delete)\s/.test(text)) return { text, values: [...values] };
  const name = statementNames.get(text) ?? `s${statementNames.size}`;
  statementNames.set(text, name);
  return { name, text, values: [...values] };
}
