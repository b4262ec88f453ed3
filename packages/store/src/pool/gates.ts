import type { Gate } from '@zamer/domain';
import { sql } from 'kysely';

import { type Database, transact } from '../database.ts';

export const GATE = sql`throttle, paused_until, pause_reason, on_trial, epoch, memory`;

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
    .where('pauseReason', 'in', ['unreachable', 'site_error', 'markup'])
    .where(sql<boolean>`coalesce((memory ->> 'limitedUntil')::timestamptz <= now(), true)`)
    .execute();
}

export async function saveGate(trx: Database, host: string, gate: Gate): Promise<void> {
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
