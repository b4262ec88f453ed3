import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

import { OperatorError } from '@zamer/domain';
import { build } from 'esbuild';
import { Redis } from 'ioredis';
import pg from 'pg';
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';

import { defaultDataDir, openPrivateServices, startPostgres, startRedis } from '../src/services/index.ts';
import { Lifeline } from '../src/services/lifeline.ts';
import { choosePostgres, findRedis } from '../src/services/programs.ts';

const PATIENTLY = { timeout: 30_000, interval: 50 };
const isRoot = process.getuid() === 0;
const scratch = fs.mkdtempSync(join(tmpdir(), 'zamer-services-'));
const userProgram = join(scratch, 'user.cjs');
const newDataDir = () => fs.mkdtempSync(join(scratch, 'data-'));
const inside = (dataDir, ...names) => join(dataDir, 'services', ...names);
const pidOf = (dataDir, server) => Number(fs.readFileSync(inside(dataDir, `${server}.pid`), 'utf8'));

beforeAll(() =>
  build({
    entryPoints: [join(import.meta.dirname, 'support/services-user.ts')],
    outfile: userProgram,
    bundle: true,
    platform: 'node',
  }),
);
afterEach(() => vi.unstubAllEnvs());
afterAll(() => fs.rmSync(scratch, { recursive: true, force: true }));

async function open(dataDir) {
  const services = await openPrivateServices(dataDir);
  onTestFinished(() => services.release());
  return services;
}

/** Starts a command in a process group of its own, as a shell would. */
function command(dataDir, { uid = '', cwd = scratch } = {}) {
  const child = spawn(process.execPath, [userProgram, dataDir, uid], {
    cwd,
    detached: true,
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const exit = once(child, 'exit').then(([status]) => status);
  const end = () => (child.stdin.end(), exit);
  onTestFinished(end);
  return {
    opened: once(createInterface(child.stdout), 'line').then(([line]) => JSON.parse(line)),
    end,
    signalGroup: (signal) => (process.kill(-Number(child.pid), signal), exit),
  };
}

async function sql(url, text) {
  const client = new pg.Client(url).on('error', () => {});
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

async function redis(url, name, ...args) {
  const client = new Redis(url, { retryStrategy: () => null }).on('error', () => {});
  return client.call(name, ...args).finally(() => client.disconnect());
}

async function write({ databaseUrl, redisUrl }) {
  await sql(databaseUrl, "CREATE TABLE parts AS SELECT 'Фильтр' AS title");
  await redis(redisUrl, 'set', 'part', 'Фильтр');
}

async function read({ databaseUrl, redisUrl }) {
  return [(await sql(databaseUrl, 'TABLE parts'))[0].title, await redis(redisUrl, 'get', 'part')];
}
const WRITTEN = ['Фильтр', 'Фильтр'];

function listening({ databaseUrl, redisUrl }) {
  const isOpen = (url) =>
    new Promise((resolve) => {
      const socket = connect(Number(new URL(url).port), '127.0.0.1', () => resolve(Boolean(socket.destroy())));
      socket.on('error', () => resolve(false));
    });
  return Promise.all([databaseUrl, redisUrl].map(isOpen));
}

async function usedDataDir() {
  const dataDir = newDataDir();
  const services = await open(dataDir);
  await write(services);
  await services.release();
  return dataDir;
}

describe('private services', () => {
  test('fold Cyrillic, keep every queue write, and listen on loopback alone', async () => {
    const { databaseUrl, redisUrl } = await open(newDataDir());
    expect(await sql(databaseUrl, "SELECT lower('ЁЖ') AS folded, current_setting('listen_addresses') AS at")).toEqual([
      { folded: 'ёж', at: '127.0.0.1' },
    ]);
    for (const setting of Object.entries({ appendonly: 'yes', 'maxmemory-policy': 'noeviction', bind: '127.0.0.1' })) {
      expect(Object.values(await redis(redisUrl, 'config', 'get', setting[0]))).toContain(setting[1]);
    }
  });

  test('ask for passwords that other users cannot see', async () => {
    const dataDir = newDataDir();
    const { databaseUrl, redisUrl } = await open(dataDir);
    const passwords = [databaseUrl, redisUrl].map((url) => new URL(url).password);
    await expect(sql(databaseUrl.replace(passwords[0], 'wrong'), 'SELECT 1')).rejects.toThrow(/password/);
    await expect(redis(redisUrl.replace(passwords[1], 'wrong'), 'ping')).rejects.toThrow(/WRONGPASS|closed/);
    for (const [index, server] of ['postgres', 'redis'].entries()) {
      const pid = pidOf(dataDir, server);
      const commandLine = fs.existsSync('/proc/self')
        ? fs.readFileSync(`/proc/${pid}/cmdline`, 'utf8')
        : execFileSync('ps', ['-ww', '-o', 'args=', '-p', String(pid)], { encoding: 'utf8' });
      expect(commandLine).toMatch(/postgres|redis|valkey/);
      expect(commandLine).not.toContain(passwords[index]);
    }
    const secrets = ['postgres.json', 'redis.json', 'postgres/password'];
    expect(secrets.map((name) => fs.statSync(inside(dataDir, name)).mode & 0o777)).toEqual([0o600, 0o600, 0o600]);
  });

  test('keep data under a closed folder with a long, relative, Cyrillic name, and leave that folder closed', async () => {
    const cwd = newDataDir();
    const name = join('Мои "данные" $HOME', 'очень длинное имя '.repeat(6), 'x'.repeat(200));
    const first = command(name, { cwd });
    await write(await first.opened);
    await first.end();
    expect(await read(await open(join(cwd, name)))).toEqual(WRITTEN);
    expect(fs.statSync(cwd).mode & 0o777).toBe(0o700);
  });

  test('work from a copy of the data folder', async () => {
    const copy = newDataDir();
    fs.cpSync(await usedDataDir(), copy, { recursive: true });
    expect(await read(await open(copy))).toEqual(WRITTEN);
  });

  test.runIf(isRoot)("work for an ordinary user, and root keeps out of that user's folder", async () => {
    const dataDir = fs.mkdtempSync(join(tmpdir(), 'zamer-user-'));
    onTestFinished(() => fs.rmSync(dataDir, { recursive: true }));
    const uid = execFileSync('id', ['-u', 'nobody'], { encoding: 'utf8' }).trim();
    fs.chownSync(dataDir, Number(uid), Number(uid));
    const services = await command(dataDir, { uid, cwd: dataDir }).opened;
    await write(services);
    expect(await read(services)).toEqual(WRITTEN);
    await expect(openPrivateServices(dataDir)).rejects.toThrow(/belongs to another user/);
  });

  test.runIf(process.platform === 'linux')('live in the XDG data folder by default', () => {
    vi.stubEnv('HOME', '/home/dealer').stubEnv('XDG_DATA_HOME', 'not/absolute');
    expect(defaultDataDir()).toBe('/home/dealer/.local/share/zamer');
    vi.stubEnv('XDG_DATA_HOME', '/data');
    expect(defaultDataDir()).toBe('/data/zamer');
  });
});

describe('several commands', () => {
  test('that start together share one pair of servers, which the last one out stops', async () => {
    const dataDir = newDataDir();
    const commands = [1, 2, 3, 4].map(() => command(dataDir));
    const [services, ...others] = await Promise.all(commands.map(({ opened }) => opened));
    expect(others).toEqual([services, services, services]);
    await write(services);
    expect(await Promise.all(commands.map(({ end }) => end()))).toEqual([0, 0, 0, 0]);
    expect(await listening(services)).toEqual([false, false]);
  });

  test.each(['ends', 'is killed'])('go on undisturbed when the one that started the servers %s', async (how) => {
    const dataDir = newDataDir();
    const first = command(dataDir);
    await write(await first.opened);
    const pids = () => ['postgres', 'redis'].map((server) => pidOf(dataDir, server));
    const before = pids();
    const second = await open(dataDir);
    await (how === 'ends' ? first.end() : first.signalGroup('SIGKILL'));
    await (await open(dataDir)).release();
    expect(await read(second)).toEqual(WRITTEN);
    expect(pids()).toEqual(before);
    await second.release();
    expect(await listening(second)).toEqual([false, false]);
  });
});

describe('after a fault', () => {
  test('Ctrl-C leaves the servers up until the command has shut down', async () => {
    const dataDir = newDataDir();
    const first = command(dataDir);
    const services = await first.opened;
    expect(await first.signalGroup('SIGINT')).toBe(0);
    expect(await listening(services)).toEqual([false, false]);
    expect(await sql((await open(dataDir)).databaseUrl, 'TABLE farewell')).toEqual([{ said: 1 }]);
  });

  test('the servers of a killed command stop by themselves', async () => {
    const first = command(newDataDir());
    const services = await first.opened;
    await first.signalGroup('SIGKILL');
    await expect.poll(() => listening(services), PATIENTLY).toEqual([false, false]);
  });

  test('a command that follows a killed one at once finds its data', async () => {
    const dataDir = newDataDir();
    const first = command(dataDir);
    await write(await first.opened);
    await first.signalGroup('SIGKILL');
    expect(await read(await open(dataDir))).toEqual(WRITTEN);
  });

  test('killed servers come back at the same addresses while a command runs', async () => {
    const dataDir = newDataDir();
    const services = await open(dataDir);
    await write(services);
    const killed = ['postgres', 'redis'].map((server) => pidOf(dataDir, server));
    for (const pid of killed) process.kill(pid, 'SIGKILL');
    await expect.poll(() => pidOf(dataDir, 'postgres'), PATIENTLY).not.toBe(killed[0]);
    await expect.poll(() => read(services), PATIENTLY).toEqual(WRITTEN);
  });

  test('a process that inherited a stale pid is neither trusted nor signalled', async () => {
    const dataDir = newDataDir();
    const first = command(dataDir);
    await write(await first.opened);
    const postmasterFile = inside(dataDir, 'postgres/data/postmaster.pid');
    const { uid, gid } = fs.statSync(postmasterFile);
    const stale = fs.readFileSync(postmasterFile, 'utf8');
    void first.signalGroup('SIGSTOP');
    for (const server of ['postgres', 'redis']) process.kill(-pidOf(dataDir, server), 'SIGKILL');
    await first.signalGroup('SIGKILL');
    const lifeline = new Lifeline(inside(dataDir, 'postgres.alive'));
    await expect.poll(() => lifeline.isHeld(), PATIENTLY).toBe(false);

    const stranger = spawn('sleep', ['120'], isRoot ? { uid, gid, cwd: '/' } : {});
    onTestFinished(() => void stranger.kill());
    fs.writeFileSync(postmasterFile, stale.replace(/^\d+/, String(stranger.pid)));
    for (const server of ['postgres', 'redis']) fs.writeFileSync(inside(dataDir, `${server}.pid`), `${stranger.pid}`);
    const services = await open(dataDir);
    expect(await read(services)).toEqual(WRITTEN);
    await services.release();
    expect(stranger.signalCode).toBeNull();
  });

  test('an interrupted first start is done again', async () => {
    const dataDir = newDataDir();
    const first = command(dataDir);
    const begun = () =>
      ['draft', 'data'].some((name) => fs.existsSync(inside(dataDir, 'postgres', name, 'PG_VERSION')));
    await expect.poll(begun, { ...PATIENTLY, interval: 5 }).toBe(true);
    void first.signalGroup('SIGSTOP');
    process.kill(-pidOf(dataDir, 'postgres'), 'SIGKILL');
    await first.signalGroup('SIGKILL');
    const services = await open(dataDir);
    await write(services);
    expect(await read(services)).toEqual(WRITTEN);
  });

  test.each([
    ['cut off', '*3\r\n$3\r\nset\r\n$4\r\npa', 'Фильтр'],
    ['filled with zeros', '\0'.repeat(512), null],
  ])('Redis starts when the end of its log is %s', async (_, tail, kept) => {
    const dataDir = await usedDataDir();
    const folder = inside(dataDir, 'redis');
    const log = fs.readdirSync(folder, { recursive: true }).find((name) => String(name).endsWith('.aof'));
    fs.appendFileSync(join(folder, String(log)), tail);
    expect(await read(await open(dataDir))).toEqual(['Фильтр', kept]);
  });
});

describe('the operator is told', () => {
  test.each([
    ['under a file', join(userProgram, 'data')],
    ['under /proc', '/proc/zamer/data'],
  ])('of a folder that cannot be made %s', async (_, dataDir) => {
    const attempt = openPrivateServices(dataDir);
    await expect(attempt).rejects.toThrow(OperatorError);
    await expect(attempt).rejects.toThrow(/^Cannot keep data in .*\/data .*Set ZAMER_DATA_DIR/);
  });

  test('of a folder without write permission', async () => {
    const dataDir = newDataDir();
    fs.chmodSync(dataDir, 0o500);
    const { error } = await command(dataDir, { uid: isRoot ? '65534' : '' }).opened;
    expect(error).toMatch(/^OperatorError: Cannot keep data in .*permission denied/);
  });

  test('of data from another major version, which is left alone', async () => {
    const dataDir = await usedDataDir();
    const versionFile = inside(dataDir, 'postgres/data/PG_VERSION');
    const version = fs.readFileSync(versionFile);
    fs.writeFileSync(versionFile, '99\n');
    await expect(openPrivateServices(dataDir)).rejects.toThrow(/made by PostgreSQL 99.*Install PostgreSQL 99/);
    fs.writeFileSync(versionFile, version);
    expect(await read(await open(dataDir))).toEqual(WRITTEN);
  });

  test('how to install a missing program', () => {
    expect(() => choosePostgres([])).toThrow(/PostgreSQL 14 or later is not installed.*apt install postgresql/);
    vi.stubEnv('PATH', scratch);
    expect(findRedis).toThrow(/Redis is not installed.*apt install redis-server/);
  });
});

test('data stays with its own major version when a newer one is installed', () => {
  const installed = [15, 17].map((major) => ({ major, bin: `bin-${major}` }));
  expect([choosePostgres(installed), choosePostgres(installed, { path: '', major: '15' })]).toEqual([
    'bin-17',
    'bin-15',
  ]);
});

test('throwaway servers stay down until restarted, and return at the same address', async () => {
  const servers = await Promise.all([startPostgres({ parameters: { fsync: 'off' } }), startRedis()]);
  for (const server of servers) onTestFinished(() => server.dispose());
  const urls = { databaseUrl: servers[0].url, redisUrl: servers[1].url };
  await write(urls);
  for (const end of ['stop', 'kill']) {
    await Promise.all(servers.map((server) => server[end]()));
    expect(await listening(urls)).toEqual([false, false]);
    await Promise.all(servers.map((server) => server.restart()));
    expect(await read(urls)).toEqual(WRITTEN);
  }
  await servers[1].restartEmpty();
  expect(await read(urls)).toEqual(['Фильтр', null]);
});
