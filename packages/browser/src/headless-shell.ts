/**
 * Starts Chromium's headless shell with a CBOR pipe, which Playwright's launcher cannot ask for. A full browser is left
 * to that launcher, for its list of background services to switch off. The shell has none.
 */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { basename } from 'node:path';
import type { Readable, Writable } from 'node:stream';

import { messageOf } from '@zamer/domain';
import type { Browser, LaunchOptions } from 'playwright-core';

import { cborTransport } from './devtools/pipe.ts';
import { newProfileFolder } from './profiles.ts';
import { ignore, unlessLate } from './waiting.ts';

const KEPT_OUTPUT = 4000;
const EXIT_MS = 2000;

const DISABLED_FEATURES = [
  // It prepares a new frame in the renderer for each navigation, even one whose document is then dropped.
  'RenderDocument',
  // With interception on, it aborts a script's redirected requests.
  'AvoidCorsURLLoaderRestartOnRedirect',
];

const SWITCHES = [
  '--headless',
  '--remote-debugging-pipe=cbor',
  '--no-startup-window',
  '--disable-field-trial-config',
  '--disable-background-networking',
  '--disable-background-timer-throttling',
  '--disable-renderer-backgrounding',
  '--disable-back-forward-cache',
  '--disable-breakpad',
  '--disable-dev-shm-usage',
  '--mute-audio',
  `--disable-features=${DISABLED_FEATURES.join(',')}`,
];

export type Launch = Required<Pick<LaunchOptions, 'executablePath' | 'chromiumSandbox' | 'args' | 'env' | 'timeout'>>;

export interface Started {
  browser: Browser;
  /** Settles when the process has ended and its profile is removed. */
  close: () => Promise<void>;
}

export const isHeadlessShell = (executable: string): boolean => /headless[-_]shell/i.test(basename(executable));

export async function startHeadlessShell({
  executablePath,
  chromiumSandbox,
  args,
  env,
  timeout,
}: Launch): Promise<Started> {
  const { chromium } = await import('playwright-core');
  const profile = newProfileFolder();
  const switches = [...SWITCHES, `--user-data-dir=${profile}`, ...(chromiumSandbox ? [] : ['--no-sandbox']), ...args];
  // In a group of its own, it is spared the terminal's Ctrl-C and can be killed with all its helpers.
  const detached = process.platform !== 'win32';
  const child = spawn(executablePath, switches, { env, detached, stdio: ['ignore', 'ignore', 'pipe', 'pipe', 'pipe'] });
  let output = '';
  child.stderr!.setEncoding('utf8').on('data', (text: string) => (output = (output + text).slice(0, KEPT_OUTPUT)));

  function clear(): void {
    process.off('exit', clear);
    try {
      process.kill(detached ? -child.pid! : child.pid!, 'SIGKILL');
    } catch {
      // Nothing of it is left.
    }
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  }
  process.on('exit', clear);
  const ended = once(child, 'close')
    .catch((error: unknown) => (output ||= messageOf(error)))
    .then(clear)
    .catch(ignore);

  try {
    await once(child, 'spawn');
    const transport = cborTransport(child.stdio[3] as Writable, child.stdio[4] as Readable);
    const browser = await chromium.connectOverCDP(transport, { timeout, artifactsDir: profile, noDefaults: true });
    return { browser, close: () => (transport.close(), ended) };
  } catch (error) {
    // Its last words may still be on their way.
    await unlessLate(EXIT_MS, ended);
    clear();
    throw output.trim() === '' ? error : new Error(output.trim(), { cause: error });
  }
}
