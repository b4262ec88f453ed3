import type { Cookie, Exit, ExitHealth, Gate } from '@zamer/domain';
import { sql } from 'kysely';

import { type Database, fromNow, json, NOW, transact } from '../database.ts';
import { healthChanges, lockHealth } from './proxies.ts';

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
}

/** The right to make one request. */
export interface Turn {
  leaseId: string;
  grantedAt: string;
  epoch: number;
  exit: Exit;
  /** The exit's latest request was answered. */
  proven: boolean;
  /** On the first try after a pause: the URL that caused it. */
  avoidUrl: string | null;
  /** That try is to be some page that is known to exist. */
  tryControl: boolean;
}

export interface Wait {
  waitingFor: 'pause' | 'pace' | 'exit_pace' | 'free_exit' | 'live_exit';
  /** Null when the end of the wait is not known. */
  waitMs: number | null;
}

export async function takeTurn(db: Database, r: TurnRequest): Promise<Turn | Wait> {
  const { rows } = await sql<{ turn: Turn | Wait }>`
    select take_turn(
      ${r.host}, ${r.holder}, ${r.fleetPace}, ${r.exitPace}, ${r.leaseMs}, ${r.pooled}, ${r.minLive}, ${r.preferredExitIds}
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

const GATE = sql`throttle, paused_until, pause_reason, on_trial, epoch, memory`;

/** Requests a minute lately. The time since the last request counts too, so the figure falls when the fleet stops. */
const OBSERVED_PACE = sql`coalesce(60 * recent_requests * exp(-least(idle / 30, 50))
  / greatest(recent_seconds * exp(-least(idle / 30, 50)) + idle, 0.01), 0)`;

export interface GateReading {
  gate: Gate;
  observedPace: number;
  now: Date;
}

export async function readGate(db: Database, host: string, forUpdate = false): Promise<GateReading | null> {
  const { rows } = await sql<Gate & Omit<GateReading, 'gate'>>`
    select ${GATE}, ${OBSERVED_PACE} as observed_pace, clock_timestamp() as now
    from site_gates g, lateral (select greatest(extract(epoch from clock_timestamp() - granted_at), 0)::float8 as idle) i
    where host = ${host} ${forUpdate ? sql`for update of g` : sql``}
  `.execute(db);
  if (!rows[0]) return null;
  const { observedPace, now, ...gate } = rows[0];
  return { gate, observedPace, now };
}

/** The site that the fleet fetched from last, and at what pace, for a reader whose own settings may differ. */
export function latestGrant(db: Database) {
  return db
    .selectFrom('siteGates')
    .select(['host', 'fleetPace', 'exitPace'])
    .orderBy(sql`granted_at desc nulls last`)
    .executeTakeFirst();
}

/** A person has just started a command, and may have mended the network or the parser. The site's own pauses stand. */
export async function liftOwnPauses(db: Database, host: string): Promise<void> {
  await db
    .updateTable('siteGates')
    .set({ pausedUntil: null, pauseReason: null, onTrial: false, memory: sql`memory - 'unanswered' - 'trips'` })
    .where('host', '=', host)
    .where('pauseReason', 'in', ['unreachable', 'markup'])
    .execute();
}

export async function loadedSince(db: Database, since: Date): Promise<boolean> {
  return Boolean(
    await db.selectFrom('proxies').select('id').where('succeededAt', '>', since).limit(1).executeTakeFirst(),
  );
}

export interface Success {
  latencyMs: number;
  cookies: Cookie[] | null;
}

/** Ends a lease as a success, and returns the gate as it stands; null if the lease had run out. */
export async function recordSuccess(db: Database, host: string, turn: Turn, success: Success): Promise<Gate | null> {
  const { rows } = await sql<Gate>`
    with ended as (delete from leases where id = ${turn.leaseId} and expires_at > now() returning proxy_id),
    scored as (
      update proxies
      set successes = successes + 1, strikes = 0, proven = true, health = 'alive', answered_at = now(), succeeded_at = now(),
        quarantines = case when quarantined_until > now() then quarantines else 0 end,
        latency_ms = coalesce((4 * latency_ms + ${success.latencyMs}) / 5, ${success.latencyMs}),
        cookies = coalesce(nullif(${json(success.cookies)}, 'null'), cookies)
      where id = (select proxy_id from ended)
    )
    select ${GATE} from site_gates where host = ${host} and exists (select from ended)
  `.execute(db);
  return rows[0] ?? null;
}

export interface Circumstances extends GateReading {
  health: ExitHealth;
  exits: number;
  othersLoaded: boolean;
}

export interface Ruling {
  gate: Gate;
  /** Given when the exit is to blame. */
  health?: ExitHealth;
}

async function saveGate(trx: Database, host: string, gate: Gate): Promise<void> {
  await trx
    .updateTable('siteGates')
    .set({ ...gate, memory: JSON.stringify(gate.memory) })
    .where('host', '=', host)
    .execute();
}

export function updateGate(db: Database, host: string, decide: (reading: GateReading) => Gate): Promise<void> {
  return transact(db, async (trx) => {
    const reading = await readGate(trx, host, true);
    if (reading) await saveGate(trx, host, decide(reading));
  });
}

export interface Trouble {
  detail: string;
  url: string;
  /** The site's answer, though unwelcome, shows that the exit works. */
  success: Success | null;
  /** False leaves the exit exactly as it was. */
  doubt: boolean;
  cookies: Cookie[] | null;
}

/**
 * Ends a lease after bad news. The gate changes in the same commit, so that no turn is granted in between.
 * False if the lease had run out: the news is then stale, and nothing is written.
 */
export function recordTrouble(
  db: Database,
  host: string,
  turn: Turn,
  trouble: Trouble,
  decide: (circumstances: Circumstances) => Ruling,
): Promise<boolean> {
  return transact(db, async (trx) => {
    // The gate first, then the exit: the order in which `take_turn` locks them.
    const reading = await readGate(trx, host, true);
    const health = await lockHealth(trx, turn.exit.id);
    const held = await (trouble.success ? recordSuccess(trx, host, turn, trouble.success) : releaseLease(trx, turn));
    if (!reading || !health || !held) return false;
    const { rows } = await sql<Pick<Circumstances, 'exits' | 'othersLoaded'>>`
      select count(*) filter (where (scheme = 'direct') = ${!turn.exit.proxy} and disabled_reason is null and health <> 'dead')::int as exits,
        coalesce(bool_or(succeeded_at > ${turn.grantedAt}), false) as others_loaded
      from proxies
    `.execute(trx);
    const ruling = decide({ ...reading, health, exits: 1, othersLoaded: false, ...rows[0] });
    await saveGate(trx, host, ruling.gate);
    await trx
      .updateTable('proxies')
      .set({
        proven: trouble.doubt ? false : sql`proven`,
        ...(trouble.cookies && { cookies: json(trouble.cookies) }),
        ...(ruling.health && {
          ...healthChanges(health, ruling.health),
          failures: sql`failures + 1`,
          lastProblem: trouble.detail,
          challengeUrl:
            ruling.health.quarantineReason === 'challenge' ? sql`coalesce(challenge_url, ${trouble.url})` : null,
        }),
      })
      .where('id', '=', turn.exit.id)
      .execute();
    return true;
  });
}

/** Forgets what dead processes left behind. */
export async function dropExpired(db: Database): Promise<void> {
  for (const table of ['leases', 'exitWaiters', 'workers'] as const) {
    await db.deleteFrom(table).where('expiresAt', '<', NOW).execute();
  }
}
