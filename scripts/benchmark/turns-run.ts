// Clients that only take turns and end them as successes, in pools of several sizes. Prints the medians as JSON.
import { connectDatabase } from '@zamer/fleet';
import { hotPath, mergeProxies, recordSuccess, takeTurn } from '@zamer/store';
import pg from 'pg';

import { startPostgres } from '../../apps/cli/src/services/index.ts';
import { ProcessTree, sum } from './process-tree.ts';

const rounds = Number(process.argv[2]);
const POOLS = [20, 200, 2000, 20_000];
const CLIENTS = 4;
const ROUND_MS = 2000;
const HOST = 'site';

const postgres = await startPostgres();
const db = hotPath((await connectDatabase(postgres.url, CLIENTS)).db);
const admin = new pg.Client(postgres.url);
await admin.connect();
const tree = new ProcessTree(postgres.pid);
tree.stop();
const cpuSeconds = (): number => sum(Object.values(tree.cpuSeconds()));

/** The proxies are never connected to. */
async function fillPool(size: number): Promise<void> {
  await admin.query(`delete from proxies where scheme <> 'direct'`);
  const address = { scheme: 'http', host: '127.0.0.1', username: '', password: '', slots: 1 } as const;
  const proxies = Array.from({ length: size }, (_, index) => ({ ...address, port: index + 1 }));
  await mergeProxies(db, [{ source: 'list', proxies }], false);
  await admin.query(`update proxies set health = 'alive', answered_at = now()`);
  await admin.query('vacuum analyze');
}

async function takeTurnsUntil(end: number, holder: string): Promise<number> {
  const request = {
    host: HOST,
    holder,
    fleetPace: 0,
    exitPace: 0,
    leaseMs: 15_000,
    pooled: true,
    minLive: 1,
    priority: 3,
  };
  let granted = 0;
  while (performance.now() < end) {
    const turn = await takeTurn(db, { ...request, preferredExitIds: [] });
    if ('leaseId' in turn && (await recordSuccess(db, HOST, turn, { latencyMs: 500, cookies: null }))) granted++;
  }
  return granted;
}

async function measure(proxies: number) {
  await fillPool(proxies);
  const [cpuBefore, start] = [cpuSeconds(), performance.now()];
  const clients = Array.from({ length: CLIENTS }, (_, index) => takeTurnsUntil(start + ROUND_MS, `client ${index}`));
  const granted: number = sum(await Promise.all(clients));
  const turnsPerSecond = (1000 * granted) / (performance.now() - start);
  return { proxies, turnsPerSecond, postgresCpuMs: (1000 * (cpuSeconds() - cpuBefore)) / granted };
}

// The sizes alternate, so that a change in the machine's load falls on all alike.
const samples: Awaited<ReturnType<typeof measure>>[] = [];
for (let round = 0; round < rounds; round++) for (const size of POOLS) samples.push(await measure(size));

const pools = POOLS.map((proxies) => {
  const median = (field: 'turnsPerSecond' | 'postgresCpuMs') =>
    samples
      .filter((sample) => sample.proxies === proxies)
      .map((sample) => sample[field])
      .sort((a, b) => a - b)[rounds >> 1]!;
  return { proxies, turnsPerSecond: median('turnsPerSecond'), postgresCpuMs: median('postgresCpuMs') };
});
const figures = { pools };
export type TurnsFigures = typeof figures;
console.log(JSON.stringify(figures));

await Promise.all([db.destroy(), admin.end()]);
await postgres.dispose();
