import { existsSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';

import { createProbe } from '@zamer/browser';
import { awaitsConsent, InputError, parseProxyList } from '@zamer/domain';
import { decodeText, readTextFile } from '@zamer/files';
import { PROXY_LIST_BYTES, readProxies, reloadProxies, sweep as sweepPool, stopSignal } from '@zamer/fleet';
import { message, type Text } from '@zamer/messages';
import { addProxies, agreeToDirect, changeExits, type ExitChange } from '@zamer/operations';
import { type Database, type ListedProxy, listExits, type ProxyReport, readPool } from '@zamer/store';

import { withSession } from '../session.ts';
import { clock, print, printJson, say, table, TERMINAL_LOG, words } from '../terminal.ts';

interface Flags {
  json?: boolean;
  all?: boolean;
  blocked?: boolean;
}

function result(flags: Flags, value: object, sentence: Text): void {
  if (flags.json) printJson(value);
  else print(sentence);
}

const reasonOf = ({ reason }: ProxyReport) => (reason ? words(message('exits.reason', { reason })) : '');

const COLUMNS = {
  id: (exit) => exit.id,
  address: (exit) => exit.address,
  source: (exit) => exit.source,
  state: (exit) => [words(message('exits.state', { state: exit.state })), reasonOf(exit)].filter(Boolean).join(': '),
  good: (exit) => exit.successes,
  bad: (exit) => exit.failures,
  share: ({ goodShare }) => (goodShare === null ? null : `${Math.floor(goodShare * 100)}%`),
  latency: (exit) => exit.latencyMs,
  since: (exit) => clock(exit.since),
  until: (exit) => clock(exit.until) || words(message('exits.by_hand')),
  reason: reasonOf,
  problem: ({ problem, problemAt }) => `${clock(problemAt)} ${words(problem ?? '')}`.trim(),
} satisfies Record<string, (exit: ProxyReport) => string | number | null>;

export function list(flags: Flags): Promise<void> {
  return withSession(async ({ db }) => {
    if (awaitsConsent(await readPool(db, false))) return result(flags, [], message('exits.how_to_agree'));
    // The direct connection is no proxy, so it is listed only while it is out of use, or for a person to see its problem.
    const exits = (await listExits(db)).filter(
      ({ reason, source, problem }) =>
        reason !== null || (!flags.blocked && (source !== 'direct' || (problem && !flags.json))),
    );
    if (flags.json) return printJson(exits);
    if (exits.length === 0) return print(message(flags.blocked ? 'exits.none_out' : 'exits.none'));
    const shown = flags.blocked
      ? (['id', 'address', 'since', 'until', 'reason', 'share', 'problem'] as const)
      : (['id', 'address', 'source', 'state', 'good', 'bad', 'share', 'latency', 'problem'] as const);
    const head = shown.map((name) => words(message('exits.column', { name })));
    print(
      table(
        head,
        exits.map((exit) => shown.map((name) => COLUMNS[name](exit))),
      ),
    );
  });
}

async function readSource(source: string, place: number): Promise<ListedProxy[]> {
  if (source === '-') return readProxies(await decodeText(await buffer(process.stdin)), 'The input', TERMINAL_LOG);
  // What looks like an address is never quoted, since it may hold a password.
  if (/[:@]/.test(source) && !existsSync(source)) return readProxies(source, `Argument ${place}`, TERMINAL_LOG);
  return readProxies(await readTextFile(source, 'proxy list', PROXY_LIST_BYTES), source, TERMINAL_LOG);
}

export async function add(sources: string[], flags: Flags): Promise<void> {
  const listed = (await Promise.all(sources.map((source, index) => readSource(source, index + 1)))).flat();
  await withSession(async ({ db }) => {
    const { added, known } = await addProxies(db, listed);
    result(flags, { added, known }, message('exits.added', { added, known }));
  });
}

export function sweep(flags: Flags): Promise<void> {
  return withSession(async (session) => {
    const { db, settings } = session;
    await reloadProxies(db, settings, readTextFile, TERMINAL_LOG);
    const counts = await sweepPool(session, createProbe(settings), stopSignal());
    const pool = await readPool(db, true);
    const { live, total } = pool;
    result(
      flags,
      { ...counts, pool },
      message(live > 0 ? 'exits.swept' : 'exits.swept_none', { ...counts, live, total }),
    );
  });
}

function isNamed(exit: ProxyReport, name: string): boolean {
  if (name === exit.id || name === exit.address) return true;
  const [proxy] = parseProxyList(name).proxies;
  if (proxy?.host !== exit.host || proxy.port !== exit.port) return false;
  return !proxy.username || exit.address.includes(`//${proxy.username}@`);
}

async function choose(db: Database, names: string[], flags: Flags): Promise<ProxyReport[]> {
  if (names.length === 0 && !flags.all) throw new InputError(message('exits.name_some'));
  const exits = await listExits(db);
  const unknown = names.findIndex((name) => !exits.some((exit) => isNamed(exit, name)));
  if (unknown >= 0) throw new InputError(message('exits.unknown', { place: unknown + 1 }));
  return exits.filter((exit) => flags.all || names.some((name) => isNamed(exit, name)));
}

function changing(done: ExitChange) {
  return (names: string[], flags: Flags) =>
    withSession(async ({ db }) => {
      const chosen = await changeExits(db, done, await choose(db, names, flags));
      result(
        flags,
        { [done]: chosen.map(({ address }) => address) },
        message('exits.changed', { done, n: chosen.length }),
      );
      if (done === 'removed' && chosen.some(({ source }) => source !== 'manual')) say(message('exits.returns'));
      if (awaitsConsent(await readPool(db, false))) say(message('exits.how_to_agree'));
    });
}

export const block = changing('blocked');
export const unblock = changing('unblocked');
export const remove = changing('removed');

export function direct(flags: Flags): Promise<void> {
  return withSession(async (session) => {
    await agreeToDirect(session);
    result(flags, { direct: true }, message('exits.agreed'));
  });
}
