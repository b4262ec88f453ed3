import { type ExitHealth, type ProbeResult, problemOf, type ProxyAddress } from '@zamer/domain';
import { sql } from 'kysely';

import { type Database, fromNow, NOW, transact } from '../database.ts';
import { healthChanges, lockHealth, problemColumns } from './proxies.ts';

export type ProbeScope =
  /** Available but not live: unknown, silent for a while, or out of a quarantine that has ended. */
  | { kind: 'not_live' }
  /** Every proxy that is not disabled and has not been probed since then. */
  | { kind: 'all'; since: Date };

export interface ProbeTarget extends ProxyAddress {
  id: string;
}

const candidates = (scope: ProbeScope) => sql`
  scheme <> 'direct' and leased = 0 and coalesce(probing_until <= now(), true) and ${
    scope.kind === 'all'
      ? sql`disabled_reason is null and coalesce(probed_at < ${scope.since}, true)`
      : sql`available and not live`
  }`;

export async function hasProbesDue(db: Database): Promise<boolean> {
  const { rows } = await sql`select 1 from exits where ${candidates({ kind: 'not_live' })} limit 1`.execute(db);
  return rows.length > 0;
}

/** Reserves proxies for probing, those that have worked before first. A leased proxy is left alone. */
export async function claimProbes(
  db: Database,
  scope: ProbeScope,
  limit: number,
  holdMs: number,
): Promise<ProbeTarget[]> {
  const { rows } = await sql<ProbeTarget>`
    with chosen as (
      select id from exits where ${candidates(scope)}
      order by health = 'dead', successes + probe_successes = 0, source like 'feed:%', probed_at nulls first, random()
      limit ${limit} for no key update skip locked
    )
    update proxies set probing_until = ${fromNow(holdMs)} where id in (select id from chosen)
    returning id, scheme, host, port, username, password
  `.execute(db);
  return rows;
}

/** Request statistics are left alone, and an answer lifts only a quarantine for not answering or for a refused login. */
export async function recordProbe(
  db: Database,
  target: ProbeTarget,
  result: ProbeResult,
  decide: (health: ExitHealth) => ExitHealth,
): Promise<void> {
  // A verdict on a password that has since been changed says nothing about the new one.
  const update = (trx: Database) =>
    trx
      .updateTable('proxies')
      .set({ probingUntil: null })
      .where('id', '=', target.id)
      .where('password', '=', target.password);
  if (result.kind === 'open') {
    await update(db)
      .set({
        health: 'alive',
        passwordWorked: true,
        answeredAt: NOW,
        probedAt: NOW,
        probeSuccesses: sql`probe_successes + 1`,
        probeLatencyMs: Math.round(result.latencyMs),
        quarantinedUntil: sql`case when quarantine_reason not in ('unreachable', 'login_refused') then quarantined_until end`,
      })
      .execute();
  } else if (result.fault === 'cancelled') {
    await update(db).execute();
  } else {
    await transact(db, async (trx) => {
      const health = await lockHealth(trx, target.id);
      if (!health) return;
      await update(trx)
        .set({
          ...healthChanges(health, decide(health)),
          health: 'dead',
          probedAt: NOW,
          probeFailures: sql`probe_failures + 1`,
          ...problemColumns(problemOf(result, result.fault)),
        })
        .execute();
    });
  }
}

/** True for one caller each time that a periodic duty falls due; with `everyMs` 0, only if it was never done. */
export async function claimDuty(
  db: Database,
  duty: 'proxiesReloadedAt' | 'proxiesSweptAt',
  everyMs: number,
): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('installation')
    .set(duty, NOW)
    .where((eb) => eb.or([eb(duty, 'is', null), ...(everyMs > 0 ? [eb(duty, '<', fromNow(-everyMs))] : [])]))
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0n;
}

export async function databaseTime(db: Database): Promise<Date> {
  return (await db.selectNoFrom(NOW.as('now')).executeTakeFirstOrThrow()).now;
}
