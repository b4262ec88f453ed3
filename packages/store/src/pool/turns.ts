import type { Exit } from '@zamer/domain';
import { sql } from 'kysely';

import { type Database, fromNow, NOW } from '../database.ts';

export interface TurnRequest {
  host: string;
  holder: string;
  fleetPace: number;
  exitPace: number;
  leaseMs: number;
  /** Proxies are configured, so nothing goes direct even while the pool is empty. */
  pooled: boolean;
  minLive: number;
  preferredExitIds: string[];
  /** As on a claim: the lower, the more urgent. */
  priority: number;
}

/** The right to make one request. */
export interface Turn {
  leaseId: string;
  grantedAt: string;
  epoch: number;
  exit: Exit;
  /** The exit's latest request loaded a page. */
  proven: boolean;
  /** On the first try after a pause: the URL that caused it. */
  avoidUrl: string | null;
  /** That try is to be some page that is known to exist. */
  tryControl: boolean;
}

export interface Wait {
  waitingFor: 'pause' | 'pace' | 'exit_pace' | 'free_exit' | 'live_exit' | 'priority';
  /** Null when the end of the wait is not known. */
  waitMs: number | null;
}

export async function takeTurn(db: Database, r: TurnRequest): Promise<Turn | Wait> {
  const { rows } = await sql<{ turn: Turn | Wait }>`
    select take_turn(
      ${r.host}, ${r.holder}, ${r.fleetPace}, ${r.exitPace}, ${r.leaseMs}, ${r.pooled}, ${r.minLive},
      ${r.preferredExitIds}, ${r.priority}
    ) as turn
  `.execute(db);
  return (rows[0] as { turn: Turn | Wait }).turn;
}

export async function leaveLine(db: Database, holder: string): Promise<void> {
  await db.deleteFrom('exitWaiters').where('holder', '=', holder).execute();
}

/** Returns the leases that were renewed. One that ran out is lost for good, since another worker may have the exit. */
export async function renewLeases(db: Database, ids: string[], leaseMs: number): Promise<string[]> {
  const { rows } = await sql<{ id: string }>`
    update leases set expires_at = ${fromNow(leaseMs)} where id = any (${ids}) and expires_at > clock_timestamp() returning id
  `.execute(db);
  return rows.map(({ id }) => id);
}

/** Ends a lease without a verdict. False if it had run out. */
export async function releaseLease(db: Database, turn: Turn): Promise<boolean> {
  const { rows } = await sql<{ held: boolean }>`
    delete from leases where id = ${turn.leaseId} returning expires_at > now() as held
  `.execute(db);
  return rows[0]?.held ?? false;
}

/** Forgets what dead processes left behind. */
export async function dropExpired(db: Database): Promise<void> {
  for (const table of ['leases', 'exitWaiters'] as const) {
    await db.deleteFrom(table).where('expiresAt', '<', NOW).execute();
  }
}

/** For a process that is stopping. */
export async function releaseLeasesOf(db: Database, holder: string): Promise<void> {
  await db.deleteFrom('leases').where('holder', '=', holder).execute();
}

/**
 * Takes one more slot of the pace for a turn whose page loads itself again. Returns 0 if it was taken, and otherwise how
 * long to wait, at the head of the line. Null if the site has been paused since, or the lease has run out.
 */
export async function extendTurn(
  db: Database,
  turn: Turn,
  { host, fleetPace, exitPace }: Pick<TurnRequest, 'host' | 'fleetPace' | 'exitPace'>,
): Promise<number | null> {
  const holder = `lease ${turn.leaseId}`;
  // One statement, so that a frozen worker never holds the gate's lock.
  const { rows } = await sql<{ waitMs: number }>`
    with gate as (select * from site_gates where host = ${host} for update),
    slot as (
      select t, greatest(
        t, p.next_slot_at, g.granted_at + make_interval(secs => 60 / least(nullif(${fleetPace}::float8, 0), g.throttle))
      ) as free_at
      from gate g, leases l join proxies p on p.id = l.proxy_id, clock_timestamp() t
      where l.id = ${turn.leaseId} and l.expires_at > t and coalesce(g.paused_until <= t, true)
    ), waiting as (
      insert into exit_waiters select ${holder}, 'epoch', free_at + interval '1 second' from slot, gate
      where free_at > t and free_at - t < make_interval(secs => 60 / least(nullif(${fleetPace}::float8, 0), throttle))
      on conflict (holder) do update set expires_at = excluded.expires_at
    ), served as (
      delete from exit_waiters using slot where holder = ${holder} and free_at = t
    ), paced_exit as (
      update proxies set used_at = t, next_slot_at = t + make_interval(secs => 60 / nullif(${exitPace}::float8, 0))
      from slot where id = ${turn.exit.id} and free_at = t
    ), paced_fleet as (
      update site_gates set granted_at = t from slot where host = ${host} and free_at = t
    )
    select ceil(extract(epoch from free_at - t) * 1000)::int as wait_ms from slot
  `.execute(db);
  return rows[0]?.waitMs ?? null;
}
