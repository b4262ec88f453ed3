import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

import { OperatorError } from '@zamer/domain';
import { build } from 'esbuild';
import { afterAll, afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';

import { findBrowser } from '../src/index.ts';
import { descendants, survivors } from './support/processes.ts';
import {
  addressOf,
  answer,
  fault,
  forThisTest,
  newExit,
  scratchFolder,
  SEARCH,
  startFetcher,
  startServer,
  startSite,
} from './support/rig.ts';

const SOON = { timeout: 20_000 };
const site = await startSite();
afterAll(site.close);
afterEach(() => {
  vi.unstubAllEnvs();
  site.clearFaults();
  site.requests.length = 0;
});

const requestArrives = () => vi.waitFor(() => expect(site.requests).not.toEqual([]), SOON);
const allEnd = (processes) => vi.waitFor(() => expect(survivors(processes)).toEqual([]), SOON);
const profileOf = (processes) => /--user-data-dir=(\S+)/.exec(processes.map(({ command }) => command).join(' '))[1];

describe('starting', () => {
  test('the headless shell is preferred only where no window is wanted', async () => {
    const folder = scratchFolder();
    for (const name of ['chromium', 'chromium-headless-shell']) writeFileSync(join(folder, name), '', { mode: 0o755 });
    vi.stubEnv('PATH', folder);
    expect(await findBrowser({ BROWSER_HEADLESS: true })).toBe(join(folder, 'chromium-headless-shell'));
    expect(await findBrowser({ BROWSER_HEADLESS: false })).toBe(join(folder, 'chromium'));
  });

  test("a shell that refuses the CBOR pipe is started with Playwright's own", async () => {
    const BROWSER_PATH = join(scratchFolder(), 'chromium-headless-shell');
    const real = await findBrowser({ BROWSER_PATH: process.env.BROWSER_PATH, BROWSER_HEADLESS: true });
    writeFileSync(BROWSER_PATH, `#!/bin/sh\ncase "$*" in *pipe=cbor*) exit 1 ;; esac\nexec '${real}' "$@"\n`, {
      mode: 0o755,
    });
    const browser = await forThisTest(startFetcher({ ...site.env, BROWSER_PATH }));
    expect(await browser.get(SEARCH)).toMatchObject(answer('catalog'));
  });

  test('a missing browser, a broken one and a bad certificate file are each named', async () => {
    const broken = join(scratchFolder(), 'broken');
    writeFileSync(broken, '#!/bin/sh\necho "ERROR:dbus/bus.cc" >&2\necho "libnss3.so is missing" >&2\nexit 127\n', {
      mode: 0o755,
    });
    for (const [env, words] of [
      [{ BROWSER_PATH: `${broken}-not` }, /BROWSER_PATH names .* not a program/],
      [{ BROWSER_PATH: broken }, /did not start: libnss3.so is missing\. Install/],
      [{ BROWSER_TRUSTED_CERT: broken }, /BROWSER_TRUSTED_CERT .* no certificate/],
    ] as const) {
      const starting = startFetcher({ ...site.env, ...env });
      await expect(starting).rejects.toThrow(OperatorError);
      await expect(starting).rejects.toThrow(words);
    }
  });
});

test('every endless page meets its deadline, and the exit then works', async () => {
  const browser = await forThisTest(startFetcher({ ...site.env, PAGE_TIMEOUT_MS: '6000' }));
  const endless = (kind, more) => {
    site.addFault({ kind, passes: false, when: ({ articulum }) => articulum === kind });
    return browser.get(`/all?q=${kind}`, more);
  };
  await browser.get(SEARCH);
  const silent = newExit({ proxy: addressOf(await site.startProxy({ behaviour: 'silent' })) });
  expect(
    await Promise.all([
      endless('endlessBody'),
      endless('endlessScript'),
      endless('scriptCheck'),
      endless('hang', { exit: silent }),
    ]),
  ).toMatchObject([fault('timeout'), answer('unknown'), answer('challenge'), fault('timeout')]);
  expect(await browser.get(SEARCH)).toMatchObject(answer('catalog'));
});

describe.runIf(process.platform === 'linux')('processes', () => {
  test('a signal cancels one page, and close cancels the rest and leaves nothing behind', async () => {
    const browser = await forThisTest(startFetcher(site.env));
    const exit = newExit({
      proxy: addressOf(await site.startProxy({ username: 'dealer', password: 'hidden-secret' })),
    });
    site.addFault({ kind: 'hang' });
    const stop = new AbortController();
    const [first, second] = [browser.get(SEARCH, { exit, signal: stop.signal }), browser.get(`${SEARCH}1`, { exit })];
    await requestArrives();
    stop.abort();
    expect(await first).toMatchObject(fault('cancelled'));

    const processes = descendants();
    expect(JSON.stringify(processes)).not.toContain('hidden-secret');
    await browser.close();
    expect([await second, await browser.get(SEARCH)]).toMatchObject([fault('cancelled'), fault('cancelled')]);
    expect(existsSync(profileOf(processes))).toBe(false);
    await allEnd(processes);
  });

  test.each(['SIGKILL', 'SIGSTOP'])(
    'after %s the page blames the browser, and a new one takes over',
    async (signal) => {
      const browser = await forThisTest(startFetcher({ ...site.env, PAGE_TIMEOUT_MS: '6000' }));
      site.addFault({ kind: 'hang', times: 1 });
      const pending = browser.get(SEARCH);
      await requestArrives();
      const processes = descendants();
      for (const { pid } of processes.toReversed()) process.kill(pid, signal);
      expect(await pending).toMatchObject(fault('browser_failed'));
      expect(await browser.get(SEARCH)).toMatchObject(answer('catalog'));
      await allEnd(processes);
    },
  );

  test('close ends a frozen browser', async () => {
    const browser = await forThisTest(startFetcher(site.env));
    const processes = descendants();
    process.kill(
      processes.findLast(({ command }) => command.includes('--remote-debugging-pipe') && !command.includes('--type='))
        .pid,
      'SIGSTOP',
    );
    await browser.close();
    expect(existsSync(profileOf(processes))).toBe(false);
    await allEnd(processes);
  });

  test('a headed worker brings its own display, renders pages in full mode and fetches no icon', async () => {
    vi.stubEnv('DISPLAY', '').stubEnv('WAYLAND_DISPLAY', '');
    const page = '<link rel=icon href=/icon.png><script src=/app.js></script>';
    const server = await forThisTest(startServer({ '/': (_, response) => response.writeHead(404).end(page) }));
    const browser = await forThisTest(
      startFetcher({ AVITO_BASE_URL: server.url, BROWSER_HEADLESS: 'false', BROWSER_MODE: 'full' }),
    );
    // The request for the icon races with the closing of the tab, so one page would prove little.
    for (let pages = 0; pages < 8; pages++) {
      expect(await browser.get('/')).toMatchObject(answer('removed'));
      expect(server.requested.splice(0)).toEqual(['/', '/app.js']);
    }
    const processes = descendants();
    expect(processes.some(({ command }) => command.startsWith('Xvfb'))).toBe(true);
    await browser.close();
    await allEnd(processes);
  });

  test('neither Chromium nor Xvfb outlives a SIGKILL of the worker, and the next start removes its profile', async () => {
    const folder = scratchFolder();
    const outfile = join(folder, 'worker.mjs');
    symlinkSync(join(import.meta.dirname, '../node_modules'), join(folder, 'node_modules'));
    await build({
      entryPoints: [join(import.meta.dirname, 'support/idle-worker.ts')],
      external: ['playwright-core', 'proxy-chain', 'socks'],
      bundle: true,
      format: 'esm',
      platform: 'node',
      outfile,
    });
    const env = { PATH: process.env.PATH, HOME: folder, TMPDIR: folder, ...site.env, BROWSER_HEADLESS: 'false' };
    const worker = spawn(process.execPath, [outfile], { env, stdio: ['ignore', 'pipe', 'inherit'] });
    onTestFinished(() => void worker.kill('SIGKILL'));
    await once(worker.stdout, 'data');
    const processes = descendants(worker.pid);
    expect(processes.some(({ command }) => command.startsWith('Xvfb'))).toBe(true);
    worker.kill('SIGKILL');
    await Promise.all([once(worker, 'exit'), allEnd(processes)]);

    const profiles = () => readdirSync(folder).filter((name) => name.includes('profile'));
    expect(existsSync(profileOf(processes))).toBe(true);
    vi.stubEnv('TMPDIR', folder);
    const [next] = [await forThisTest(startFetcher(site.env)), await forThisTest(startFetcher(site.env))];
    expect(existsSync(profileOf(processes))).toBe(false);
    expect(profiles().filter((name) => name.startsWith(`zamer-profile-${process.pid}-`))).toHaveLength(2);
    expect(profiles().join()).not.toContain(`-${worker.pid}-`);
    expect(await next.get(SEARCH)).toMatchObject(answer('catalog'));
  });
});
