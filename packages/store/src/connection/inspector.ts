import pg from 'pg';

/** A server process. Its number alone may have been given to another since. */
export interface Backend {
  pid: number;
  started: string;
}

export const IDENTIFY = `
  select pid, extract(epoch from backend_start)::text as started from pg_stat_get_activity(pg_backend_pid())`;

export type Activity =
  | { kind: 'working' }
  | { kind: 'blocked'; by: number }
  /** It is gone, or was waiting for us while we waited for it. */
  | { kind: 'cut_off' }
  /** The server answers, but has no room for the inspector. */
  | { kind: 'unknown' }
  | { kind: 'no_answer' };

/** A backend that is cut off is ended, since it would keep its locks until TCP gave up. */
const INSPECT = `
  select (pg_blocking_pids(pid))[1] as blocker, case when stranded then pg_terminate_backend(pid) end, stranded
  from pg_stat_get_activity($1), lateral (
    select wait_event_type = 'Client' and coalesce(state_change < now() - $3 * interval '1 ms', true) as stranded
  ) as verdict
  where extract(epoch from backend_start)::text = $2`;

/**
 * From the client's side, a statement that takes minutes looks just like a connection that has gone silent. The inspector
 * tells them apart by asking the server, over a new connection each time.
 */
export class Inspector {
  readonly #pool: pg.Pool;
  readonly #timeoutMs: number;

  constructor(config: pg.PoolConfig, timeoutMs: number) {
    this.#timeoutMs = timeoutMs;
    const deadlines = { connectionTimeoutMillis: timeoutMs, query_timeout: timeoutMs };
    this.#pool = new pg.Pool({ ...config, ...deadlines, max: 1, maxUses: 1 }).on('error', () => undefined);
  }

  async inspect({ pid, started }: Backend): Promise<Activity> {
    try {
      // A reply that was sent only a moment ago may still be on its way.
      const values = [pid, started, this.#timeoutMs / 2];
      const [row] = (await this.#pool.query<{ blocker: number | null; stranded: boolean }>(INSPECT, values)).rows;
      if (!row || row.stranded) return { kind: 'cut_off' };
      return row.blocker ? { kind: 'blocked', by: row.blocker } : { kind: 'working' };
    } catch (error) {
      const isAlive = error instanceof pg.DatabaseError && !error.code?.startsWith('57');
      return { kind: isAlive ? 'unknown' : 'no_answer' };
    }
  }

  close(): Promise<void> {
    return this.#pool.end();
  }
}
