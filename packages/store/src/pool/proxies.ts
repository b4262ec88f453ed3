import {
  type Cookie,
  type Exit,
  type ExitHealth,
  exitLabel,
  type PoolStatus,
  type ProxyAddress,
  STUCK_AT_REST,
} from '@zamer/domain';
import { render, type Text } from '@zamer/messages';
import { sql } from 'kysely';

import { type Database, json, lock, NOW, transact } from '../database.ts';
import type { ProxyRow, Tables } from '../tables.ts';

const isoOrNull = (date: Date | null) => date?.toISOString() ?? null;

export type ListedProxy = ProxyAddress & { slots: number };

/** `manual` and `list` are the user's own; a feed's source begins with `feed:`. */
export interface ProxySource {
  source: string;
  proxies: ListedProxy[];
}

export interface ProxyChanges {
  added: number;
  removed: number;
}

/** Whoever uses proxies may be keeping their own address from the site, so losing the last one must not give it away. */
async function closeDirect(trx: Database): Promise<void> {
  await trx
    .updateTable('proxies')
    .set({ disabledReason: 'unagreed', disabledAt: NOW })
    .where('scheme', '=', 'direct')
    .where('disabledReason', 'is', null)
    .execute();
}

/** False, and nothing changes, while there are proxies. */
export function openDirect(db: Database): Promise<boolean> {
  return transact(db, async (trx) => {
    await lock(trx, 'proxyList');
    const { numUpdatedRows } = await trx
      .updateTable('proxies')
      .set({ disabledReason: null })
      .where('scheme', '=', 'direct')
      .where(inUse(false))
      .executeTakeFirstOrThrow();
    return numUpdatedRows > 0n;
  });
}

/**
 * Merges lists into the pool, keeping statistics. With `prune`, a source loses the proxies that it no longer lists, so
 * a source that failed or came back empty must be left out.
 */
export function mergeProxies(db: Database, sources: ProxySource[], prune: boolean): Promise<ProxyChanges> {
  const listed = sources.flatMap(({ source, proxies }) => proxies.map((proxy) => ({ ...proxy, source })));
  return transact(db, async (trx) => {
    await lock(trx, 'proxyList');
    if (listed.length > 0) await closeDirect(trx);
    const { rows } = await sql<ProxyChanges>`
      with listed as (
        select distinct on (scheme, host, port, username) * from jsonb_to_recordset(${json(listed)})
          as l(scheme text, host text, port int, username text, password text, source text, slots int)
        order by scheme, host, port, username, source like 'feed:%', source
      ), removed as (
        delete from proxies p
        where source = any (${prune ? sources.map(({ source }) => source) : []}) and disabled_reason is distinct from 'operator'
          and (scheme, host, port, username) not in (select scheme, host, port, username from listed)
        returning 1
      ), merged as (
        insert into proxies as p (scheme, host, port, username, password, source, slots) select * from listed
        on conflict (scheme, host, port, username) do update
        set password = excluded.password, slots = excluded.slots,
          source = case when p.source = 'manual' then p.source else excluded.source end,
          password_worked = p.password_worked and p.password = excluded.password,
          failed_at = case when p.password = excluded.password then p.failed_at end,
          quarantined_until = case when p.password = excluded.password or p.quarantine_reason <> 'login_refused'
            then p.quarantined_until end,
          (disabled_reason, health) = (
            select case when p.password = excluded.password then p.disabled_reason else nullif(p.disabled_reason, 'credentials') end,
              case when p.password = excluded.password then p.health else 'unknown' end
          )
        where (p.source like 'feed:%' or excluded.source not like 'feed:%')
          and (p.password, p.source, p.slots) <> (excluded.password, excluded.source, excluded.slots)
        returning xmax = 0 as added
      )
      select (select count(*)::int from merged where added) as added, (select count(*)::int from removed) as removed
    `.execute(trx);
    return rows[0] as ProxyChanges;
  });
}

export function lockHealth(trx: Database, id: string): Promise<ExitHealth | undefined> {
  return trx
    .selectFrom('proxies')
    .select([
      'strikes',
      'quarantines',
      'quarantineReason',
      'quarantinedAt',
      'quarantinedUntil',
      'disabledReason',
      'disabledAt',
      'passwordWorked',
    ])
    .where('id', '=', id)
    .forNoKeyUpdate()
    .executeTakeFirst();
}

/** A new quarantine also voids the last answer, so that the proxy is probed again when it ends. */
export function healthChanges(before: ExitHealth, after: ExitHealth): Partial<ProxyRow> {
  if (after.quarantinedUntil === before.quarantinedUntil) return after;
  const silent = after.quarantineReason === 'unreachable' || after.quarantineReason === 'strikes';
  return { ...after, answeredAt: null, challengeUrl: null, ...(silent && { health: 'dead' }) };
}

export const problemColumns = (problem: Text | null) => ({ problem: json(problem), problemAt: NOW });

const inEnglish = (problem: Text | null) => problem && render(problem, 'en');

/** The exits in use: the proxies, or the direct connection while there are none. */
const inUse = (pooled: boolean) =>
  sql<boolean>`(scheme <> 'direct') = (${pooled} or exists (select from proxies where scheme <> 'direct'))`;

export const STUCK = sql<boolean>`quarantine_reason = 'blocked' and quarantines >= ${STUCK_AT_REST} and disabled_reason is null`;

export async function readPool(db: Database, pooled: boolean): Promise<PoolStatus> {
  // A disabled proxy's problem is old, and would hide what stops the others now. A refused password counts if there are none.
  const failing = sql`not live and (disabled_reason is null or disabled_reason = 'credentials'
    and not exists (select from proxies where disabled_reason is null and scheme <> 'direct'))`;
  const resting = sql`not available and disabled_reason is null`;
  const { rows } = await sql<Omit<PoolStatus, 'nextReturnAt' | 'lastProblem'> & { nextReturnAt: Date | null }>`
    select coalesce(bool_or(scheme = 'direct'), false) as direct, count(*)::int as total,
      count(*) filter (where live)::int as live,
      count(*) filter (where live and on_trial)::int as on_trial,
      count(*) filter (where available)::int as available,
      count(*) filter (where available and not live and health <> 'dead')::int as unchecked,
      count(*) filter (where ${resting})::int as quarantined,
      count(*) filter (where ${resting} and quarantine_reason = 'blocked')::int as blocked,
      count(*) filter (where ${resting} and quarantine_reason = 'challenge')::int as challenged,
      count(*) filter (where ${resting} and quarantine_reason = 'login_refused')::int as login_refused,
      count(*) filter (where ${STUCK})::int as stuck,
      count(disabled_reason)::int as disabled,
      (select count(*)::int from leases where expires_at > now()) as leased,
      coalesce(sum(slots) filter (where available), 0)::int as slots,
      min(quarantined_until) filter (where ${resting}) as next_return_at,
      mode() within group (order by problem) filter (where ${failing}) as problem
    from exits where ${inUse(pooled)}
  `.execute(db);
  const pool = rows[0] as (typeof rows)[number];
  return { ...pool, nextReturnAt: isoOrNull(pool.nextReturnAt), lastProblem: inEnglish(pool.problem) };
}

export type ProxyState = 'live' | 'on_trial' | 'unchecked' | 'dead' | 'quarantined' | 'disabled';

/** An exit as a person may see it: without its password and cookies. */
export interface ProxyReport {
  id: string;
  address: string;
  host: string;
  port: number;
  source: string;
  slots: number;
  state: ProxyState;
  /** Why it is out of use, since when, and until when. */
  reason: string | null;
  since: string | null;
  until: string | null;
  lastProblem: string | null;
  /** The same for a person, and when it was. It stays after the exit has recovered. */
  problem: Text | null;
  problemAt: string | null;
  challengeUrl: string | null;
  leased: number;
  successes: number;
  failures: number;
  /** From 0 to 1, of the requests that say something about the exit. Null before the first. */
  goodShare: number | null;
  latencyMs: number | null;
  probeSuccesses: number;
  probeFailures: number;
  probeLatencyMs: number | null;
  probedAt: string | null;
}

type Absence = Pick<ProxyReport, 'state' | 'reason' | 'since' | 'until'>;

function absenceOf(row: Tables['exits']): Absence {
  if (row.disabledReason)
    return { state: 'disabled', reason: row.disabledReason, since: isoOrNull(row.disabledAt), until: null };
  if (!row.available) {
    const [since, until] = [isoOrNull(row.quarantinedAt), isoOrNull(row.quarantinedUntil)];
    return { state: 'quarantined', reason: row.quarantineReason, since, until };
  }
  return { state: stateInUse(row), reason: null, since: null, until: null };
}

function stateInUse({ live, onTrial, health, quarantineReason }: Tables['exits']): ProxyState {
  // Failed pages put an exit last in line for a probe, as if dead, although its tunnel may well open.
  if (!live && health === 'dead' && quarantineReason !== 'strikes') return 'dead';
  if (onTrial) return 'on_trial';
  return live ? 'live' : 'unchecked';
}

export function addressOf({ scheme, host, port, username, password }: ProxyRow): ProxyAddress | null {
  return scheme === 'direct' ? null : { scheme, host, port, username, password };
}

/** The exits in use, the direct one included while there are no proxies. */
export async function listExits(db: Database): Promise<ProxyReport[]> {
  const rows = await db.selectFrom('exits').selectAll().where(inUse(false)).orderBy('id').execute();
  return rows.map((row) => ({
    id: row.id,
    address: exitLabel(addressOf(row)),
    host: row.host,
    port: row.port,
    source: row.source,
    slots: row.slots,
    ...absenceOf(row),
    lastProblem: inEnglish(row.problem),
    problem: row.problem,
    problemAt: isoOrNull(row.problemAt),
    challengeUrl:
      !row.available && !row.disabledReason && row.quarantineReason === 'challenge' ? row.challengeUrl : null,
    leased: row.leased,
    successes: row.successes,
    failures: row.failures,
    goodShare: row.successes + row.failures > 0 ? row.successes / (row.successes + row.failures) : null,
    latencyMs: row.latencyMs,
    probeSuccesses: row.probeSuccesses,
    probeFailures: row.probeFailures,
    probeLatencyMs: row.probeLatencyMs,
    probedAt: isoOrNull(row.probedAt),
  }));
}

export async function readExit(db: Database, id: string): Promise<Exit> {
  const row = await db.selectFrom('proxies').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
  return { id, proxy: addressOf(row), cookies: row.cookies };
}

const among = (ids: string[]) => sql<boolean>`id = any (${ids})`;

const UNQUARANTINED = {
  strikes: 0,
  quarantines: 0,
  quarantineReason: null,
  quarantinedUntil: null,
  challengeUrl: null,
};

export async function blockExits(db: Database, ids: string[]): Promise<void> {
  await db.updateTable('proxies').set({ disabledReason: 'operator', disabledAt: NOW }).where(among(ids)).execute();
}

/** Lifts a block and any quarantine. The proxy must answer a probe before it is live. */
export async function unblockExits(db: Database, ids: string[]): Promise<void> {
  await db
    .updateTable('proxies')
    .set({ ...UNQUARANTINED, disabledReason: null, health: sql`replace(health, 'dead', 'unknown')` })
    .where(among(ids))
    .where('disabledReason', 'is distinct from', 'unagreed')
    .execute();
}

export async function removeProxies(db: Database, ids: string[]): Promise<void> {
  await db.deleteFrom('proxies').where(among(ids)).where('scheme', '<>', 'direct').execute();
}

/** The operator answered the captcha: the exit returns to work with the cookies that prove it, and the breaker tries at once. */
export async function clearChallenge(db: Database, id: string, cookies: Cookie[]): Promise<void> {
  await db
    .updateTable('proxies')
    .set({ ...UNQUARANTINED, cookies: json(cookies), health: 'alive', answeredAt: NOW })
    .where('id', '=', id)
    .execute();
  await db
    .updateTable('siteGates')
    .set({ pausedUntil: sql`greatest(now(), (memory ->> 'limitedUntil')::timestamptz)` })
    .where('pauseReason', '=', 'blocked')
    .execute();
}
