import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

import { startSandbox } from '@zamer/sandbox';
import { onTestFinished, vi } from 'vitest';

import { freshDatabase } from './database.ts';

export const ROOT = fileURLToPath(new URL('../../../..', import.meta.url));

/** No pace and short waits. */
export const BRISK = {
  REQUESTS_PER_MINUTE: '0',
  PROXY_REQUESTS_PER_MINUTE: '0',
  RETRY_BASE_MS: '20',
  TOTAL_BROWSER_WORKERS: '4',
};

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'zamer-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Polls until `check` gives something truthy. */
export const until = (check, timeout = 45_000) => vi.waitUntil(check, { timeout, interval: 50 });

/** Starts the built CLI, or another of the built programs, in a process group of its own. It is killed when the test ends. */
export function startZamer(args, env = {}, cwd = tmpdir(), program = 'zamer') {
  const child = spawn(process.execPath, [join(ROOT, `dist/${program}.js`), ...args], {
    cwd,
    env: { ...process.env, ...env },
    detached: true,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  const ended = new Promise<{ status; stdout; stderr }>((resolve) =>
    child.on('close', (status) => resolve({ status, ...output })),
  );
  const isAlive = () => child.exitCode === null && child.signalCode === null;
  const killGroup = (signal = 'SIGKILL') => isAlive() && process.kill(-child.pid!, signal);
  onTestFinished(async () => {
    killGroup();
    await ended;
  });
  return { child, output, ended, isAlive, killGroup };
}

/** A user's working folder, with a new database and a sandbox as the site. */
export async function startDesk(sandboxOptions = {}, settings = {}) {
  const sandbox = await startSandbox(sandboxOptions);
  onTestFinished(() => sandbox.close());
  const folder = scratchFolder();
  const write = (name, lines) => {
    writeFileSync(join(folder, name), Array.isArray(lines) ? `${lines.join('\n')}\n` : lines);
    return join(folder, name);
  };
  const env = {
    ...BRISK,
    ...(await freshDatabase()),
    AVITO_BASE_URL: sandbox.url,
    ...(sandboxOptions.https && { BROWSER_TRUSTED_CERT: write('site.pem', sandbox.certificate) }),
    ...settings,
  };
  const start = (args, more = {}) => startZamer(args, { ...env, ...more }, folder);
  const zamer = (args, more = {}) => start(args, more).ended;
  async function json(args, more = {}) {
    const { status, stdout, stderr } = await zamer(args, more);
    if (status !== 0) throw new Error(`zamer ${args.join(' ')} exited with ${status}: ${stderr}`);
    return JSON.parse(stdout);
  }
  return { sandbox, folder, env, write, start, zamer, json };
}
