import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { createServer as createTlsServer, TLSSocket } from 'node:tls';

import { connectDatabase } from '@zamer/fleet';
import { Redis } from 'ioredis';
import { expect, onTestFinished, test } from 'vitest';

import { loopbackIdentity } from '../../../sandbox/src/network/loopback.ts';
import { freshDatabase } from '../support/database.ts';
import { startDesk } from '../support/zamer.ts';
import { ownRedis } from './workers.ts';

const ignore = () => {};

/** Puts `server` in front of the one at `behind`, and returns the address that leads through it. */
async function inFrontOf(behind, server, changes = {}) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return Object.assign(new URL(behind), { port: server.address().port }, changes).href;
}

function passOn(client, url, first = '') {
  const server = connect(Number(new URL(url).port), '127.0.0.1').on('error', ignore);
  server.write(first);
  client.on('error', ignore).pipe(server).pipe(client);
}

test('a connection starts with no parameter that PgBouncer refuses', async () => {
  const { DATABASE_URL } = await freshDatabase();
  const names = new Set();
  const pooler = createServer((client) =>
    client.once('data', (startup) => {
      const words = startup.subarray(8).toString().split('\0');
      for (const name of words.filter((word, index) => word && index % 2 === 0)) names.add(name);
      passOn(client, DATABASE_URL, startup);
    }),
  );
  const { db } = await connectDatabase(await inFrontOf(DATABASE_URL, pooler), 2);
  await db.destroy();
  expect(names).toEqual(new Set(['user', 'database', 'application_name', 'client_encoding']));
});

test('sslmode=require with a private CA names the cure, and works with it', async () => {
  const desk = await startDesk();
  const identity = await loopbackIdentity();
  const server = createServer((client) =>
    client.on('error', ignore).once('data', () => {
      client.write('S');
      passOn(new TLSSocket(client, { ...identity, isServer: true }), desk.env.DATABASE_URL);
    }),
  );
  const url = await inFrontOf(desk.env.DATABASE_URL, server, { search: '?sslmode=require' });
  await expect(connectDatabase(url, 1)).rejects.toThrow(/not trusted.*sslrootcert=/);
  const { db, applied } = await connectDatabase(`${url}&sslrootcert=${desk.write('ca.pem', identity.cert)}`, 1);
  await db.destroy();
  expect(applied).not.toEqual([]);
});

test('the doctor reaches a rediss:// host that routes by name, and fails it for evicting keys', async () => {
  const [desk, redis, identity] = await Promise.all([startDesk(), ownRedis(), loopbackIdentity()]);
  const admin = new Redis(redis.url);
  await admin.config('SET', 'maxmemory-policy', 'allkeys-lru').finally(() => admin.disconnect());
  const router = createTlsServer(identity, (client) =>
    client.servername === 'localhost' ? passOn(client, redis.url) : client.destroy(),
  );
  const REDIS_URL = (await inFrontOf(redis.url, router, { hostname: 'localhost' })).replace('redis:', 'rediss:');
  const env = { REDIS_URL, NODE_EXTRA_CA_CERTS: desk.write('ca.pem', identity.cert) };
  const { status, stdout } = await desk.zamer(['doctor', '--json'], env);
  expect([status, JSON.parse(stdout).findings.filter(({ ok }) => !ok)]).toMatchObject([
    1,
    [{ check: 'redis', detail: expect.stringMatching(/allkeys-lru.*noeviction/) }],
  ]);
});
