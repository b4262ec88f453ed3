/** What the end of a request writes: the lease, the exit's health and the gate. */
import {
  type Circumstances,
  type Consequences,
  type Cookie,
  EXITS_COMPARED,
  exitLabel,
  type Gate,
  isStuck,
  type Release,
} from '@zamer/domain';
import { message, type Text } from '@zamer/messages';
import { sql } from 'kysely';

import { recordEvent } from '../alerts/events.ts';
import { type Database, json, NOW, transact } from '../database.ts';
import { GATE, readGate, saveGate } from './gates.ts';
import { healthChanges, lockHealth, problemColumns, STUCK } from './proxies.ts';
import { releaseLease, type Turn } from './turns.ts';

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
      set successes = successes + 1, strikes = 0, proven = true, password_worked = true, health = 'alive',
        answered_at = now(), succeeded_at = now(),
        quarantines = case when quarantined_until > now() then quarantines else 0 end,
        latency_ms = coalesce((4 * latency_ms + ${success.latencyMs}) / 5, ${success.latencyMs}),
        cookies = coalesce(nullif(${json(success.cookies)}, 'null'), cookies)
      where id = (select proxy_id from ended)
    )
    select ${GATE} from site_gates where host = ${host} and exists (select from ended)
  `.execute(db);
  return rows[0] ?? null;
}

export interface Failure {
  url: string;
  problem: Text;
  cookies: Cookie[] | null;
}

type Comparison = Pick<Circumstances, 'exitsAtWork' | 'othersLoaded' | 'failsAlone'>;

async function compareWithOthers(trx: Database, { exit, grantedAt }: Turn): Promise<Comparison> {
  const { rows } = await sql<Comparison>`
    select
      array(
        select id::text from exits
        where (scheme = 'direct') = ${!exit.proxy} and available and health <> 'dead' and disabled_reason is null
        order by shuffle limit ${EXITS_COMPARED + 1}
      ) as exits_at_work,
      coalesce(last_page_at > ${grantedAt}, false) as others_loaded,
      coalesce(not proven and last_page_at > failed_at, false) as fails_alone
    from proxies, (select max(succeeded_at) as last_page_at from proxies) latest
    where id = ${exit.id}
  `.execute(trx);
  return rows[0] as Comparison;
}

/** The exits return to work, though on trial. A rest for any other reason stands. */
async function releaseExits(trx: Database, { kind, exitIds }: Release): Promise<void> {
  await sql`
    update proxies p
    set strikes = 0, failures = greatest(failures - case when ${kind === 'blocked'} then 0 else blamed.times end, 0)
    from (select id, count(*) as times from unnest(${exitIds}::bigint[]) id group by id) blamed
    where p.id = blamed.id
  `.execute(trx);
  await sql`
    update proxies
    set quarantined_until = null, quarantines = greatest(quarantines - 1, 0), health = 'alive', answered_at = now()
    where id = any (${exitIds}) and quarantined_until > now()
      and quarantine_reason = ${kind === 'unanswered' ? 'strikes' : 'blocked'}
  `.execute(trx);
}

/**
 * While other proxies work there is no hold to call a person. Only the first is told, since the page that the alert
 * leads to shows the rest, and a feed's proxies are not the dealer's to mend.
 */
async function tellOfStuckProxy(trx: Database, { exit }: Turn): Promise<void> {
  const { rows } = await sql`
    select where ${exit.id} = all (select id from proxies where ${STUCK} and source not like 'feed:%')
      and exists (select from proxies where id = ${exit.id} and source in ('manual', 'list'))
      and exists (select from exits where live and not on_trial and scheme <> 'direct')
  `.execute(trx);
  if (rows.length === 0) return;
  const text = message('hold.proxy_stays_blocked', { address: exitLabel(exit.proxy) });
  await recordEvent(trx, { type: 'person.needed', data: { hold: { reason: 'blocked', text, path: '/proxies' } } });
}

/**
 * Ends a lease after a request that brought no page. The gate changes in the same commit, so that no turn is granted in
 * between. Null if the lease had run out: the news is then stale, and nothing is written.
 */
export function recordFailure(
  db: Database,
  host: string,
  turn: Turn,
  failure: Failure,
  decide: (circumstances: Omit<Circumstances, 'baseMs' | 'configuredPace'>) => Consequences,
): Promise<Consequences | null> {
  return transact(db, async (trx) => {
    // The gate first, then the exit: the order in which `take_turn` locks them.
    const reading = await readGate(trx, host, true);
    const before = await lockHealth(trx, turn.exit.id);
    if (!(await releaseLease(trx, turn)) || !reading || !before) return null;
    const consequences = decide({ ...reading, health: before, ...(await compareWithOthers(trx, turn)) });
    const { gate, effects, health, countsAsBad, release } = consequences;
    await saveGate(trx, host, gate);
    await trx
      .updateTable('proxies')
      .set({
        ...problemColumns(failure.problem),
        ...(failure.cookies && { cookies: json(failure.cookies) }),
        ...(effects.exit !== 'neutral' && { proven: false, failedAt: NOW }),
        ...(countsAsBad && { failures: sql`failures + 1` }),
        ...(health && {
          ...healthChanges(before, health),
          challengeUrl: health.quarantineReason === 'challenge' ? sql`coalesce(challenge_url, ${failure.url})` : null,
        }),
      })
      .where('id', '=', turn.exit.id)
      .execute();
    if (health && isStuck(health) && !isStuck(before)) await tellOfStuckProxy(trx, turn);
    if (release) await releaseExits(trx, release);
    return consequences;
  });
}
