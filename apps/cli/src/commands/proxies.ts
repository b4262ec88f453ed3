import { existsSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';

import { createProbe } from '@zamer/browser';
import { InputError, parseProxyList } from '@zamer/domain';
import { decodeText, readTextFile } from '@zamer/files';
import { PROXY_LIST_BYTES, readProxies, reloadProxies, sweep as sweepPool } from '@zamer/fleet';
import {
  blockExits,
  type Database,
  type ListedProxy,
  listExits,
  mergeProxies,
  type ProxyReport,
  readPool,
  removeProxies,
  unblockExits,
} from '@zamer/store';

import { withSession } from '../session.ts';
import { stopSignal } from '../signals.ts';
import { clock, count, print, printJson, say, table, TERMINAL_LOG } from '../terminal.ts';

interface Flags {
  json?: boolean;
  all?: boolean;
  blocked?: boolean;
}

const proxies = (n: number) => count(n, 'proxy', 'proxies');

const REASONS: Record<string, string> = {
  credentials: 'its password was refused',
  operator: 'blocked by the operator',
  strikes: 'three requests in a row failed',
  blocked: 'blocked by the site',
  challenge: 'a captcha waits; see `zamer challenges`',
};

function result(flags: Flags, value: object, sentence: string): void {
  if (flags.json) printJson(value);
  else print(sentence);
}

export function list(flags: Flags): Promise<void> {
  return withSession(async ({ db }) => {
    // The direct connection is worth a line only while it is out of use.
    const exits = (await listExits(db)).filter(
      (exit) => exit.reason !== null || !(flags.blocked || exit.source === 'direct'),
    );
    if (flags.json) return printJson(exits);
    if (exits.length === 0)
      return print(
        flags.blocked
          ? 'No proxy is out of use.'
          : 'There are no proxies, so requests go direct. See `zamer proxies add`.',
      );
    const why = ({ reason, lastProblem }: ProxyReport) =>
      (reason === 'unreachable' ? lastProblem : REASONS[reason ?? '']) ?? '';
    print(
      flags.blocked
        ? table(
            ['Id', 'Address', 'Since', 'Until', 'Reason'],
            exits.map((e) => [e.id, e.address, clock(e.since), clock(e.until) || 'lifted by hand', why(e)]),
          )
        : table(
            ['Id', 'Address', 'Source', 'State', 'Good', 'Bad', 'ms', 'Note'],
            exits.map((e) => [e.id, e.address, e.source, e.state, e.successes, e.failures, e.latencyMs, why(e)]),
          ),
    );
  });
}

async function readSource(source: string, place: number): Promise<ListedProxy[]> {
  if (source === '-') return readProxies(decodeText(await buffer(process.stdin)), 'The input', TERMINAL_LOG);
  // What looks like an address is never quoted, since it may hold a password.
  if (/[:@]/.test(source) && !existsSync(source)) return readProxies(source, `Argument ${place}`, TERMINAL_LOG);
  return readProxies(await readTextFile(source, 'proxy list', PROXY_LIST_BYTES), source, TERMINAL_LOG);
}

export async function add(sources: string[], flags: Flags): Promise<void> {
  const listed = (await Promise.all(sources.map((source, index) => readSource(source, index + 1)))).flat();
  await withSession(async ({ db }) => {
    const { added } = await mergeProxies(db, [{ source: 'manual', proxies: listed }], false);
    const known = listed.length - added;
    result(
      flags,
      { added, known },
      `Added ${proxies(added)}; ${known} already in the pool. \`zamer proxies sweep\` checks them.`,
    );
  });
}

export function sweep(flags: Flags): Promise<void> {
  return withSession(async (session) => {
    const { db, settings } = session;
    await reloadProxies(db, settings, readTextFile, TERMINAL_LOG);
    const counts = await sweepPool(session, createProbe(settings), stopSignal());
    const pool = await readPool(db, true);
    const state = pool.live > 0 ? `${pool.live} of ${pool.total} are live` : 'none is usable; see `zamer proxies list`';
    result(flags, { ...counts, pool }, `Probed ${proxies(counts.probed)}, and ${counts.answered} answered; ${state}.`);
  });
}

function isNamed(exit: ProxyReport, name: string): boolean {
  if (name === exit.id || name === exit.address) return true;
  const [proxy] = parseProxyList(name).proxies;
  if (proxy?.host !== exit.host || proxy.port !== exit.port) return false;
  return !proxy.username || exit.address.includes(`//${proxy.username}@`);
}

async function choose(db: Database, names: string[], flags: Flags): Promise<ProxyReport[]> {
  if (names.length === 0 && !flags.all) throw new InputError('Name proxies by id or address, or add --all.');
  const exits = await listExits(db);
  const unknown = names.findIndex((name) => !exits.some((exit) => isNamed(exit, name)));
  if (unknown >= 0)
    throw new InputError(`Argument ${unknown + 1} names no proxy in the pool. \`zamer proxies list\` shows them.`);
  return exits.filter((exit) => flags.all || names.some((name) => isNamed(exit, name)));
}

/** The direct connection can be unblocked, but is no proxy to block or remove. */
function changing(done: 'Blocked' | 'Unblocked' | 'Removed', change: (db: Database, ids: string[]) => Promise<void>) {
  return (names: string[], flags: Flags) =>
    withSession(async ({ db }) => {
      const chosen = (await choose(db, names, flags)).filter(
        ({ source }) => source !== 'direct' || done === 'Unblocked',
      );
      await change(
        db,
        chosen.map(({ id }) => id),
      );
      result(
        flags,
        { [done.toLowerCase()]: chosen.map(({ address }) => address) },
        `${done} ${proxies(chosen.length)}.`,
      );
      if (done !== 'Removed') return;
      if (chosen.some(({ source }) => source !== 'manual'))
        say('A proxy that a list or a feed still names returns at its next reload. `zamer proxies block` lasts.');
      if ((await readPool(db, false)).direct)
        say('The pool is empty, so requests go direct unless PROXY_FILE or PROXY_FEEDS is set.');
    });
}

export const block = changing('Blocked', blockExits);
export const unblock = changing('Unblocked', unblockExits);
export const remove = changing('Removed', removeProxies);
