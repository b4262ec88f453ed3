import { spawn } from 'node:child_process';
import { once } from 'node:events';

import { OperatorError } from '@zamer/domain';
import { message } from '@zamer/messages';

import { LATE, unlessLate } from './waiting.ts';

const START_MS = 20_000;
const STOP_MS = 2000;

// Xvfb is stopped when our end of the shell's input closes, which a SIGKILL of this process also brings about.
const XVFB = `
  Xvfb -displayfd 1 -screen 0 1366x900x24 -nolisten tcp -noreset </dev/null &
  exec >&-
  read -r _
  kill $!
  wait`;

export interface Display {
  /** The value for DISPLAY. */
  name: string;
  close(): Promise<void>;
}

export function hasDisplay(): boolean {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

export async function startDisplay(): Promise<Display> {
  // Detached, so that Ctrl-C does not take the screen from pages that are still finishing.
  const shell = spawn('/bin/sh', ['-c', XVFB], { stdio: ['pipe', 'pipe', 'ignore'], detached: true });
  const exited = once(shell, 'exit');
  const close = async () => {
    shell.stdin.destroy();
    await unlessLate(STOP_MS, exited);
  };
  const announced = await unlessLate(START_MS, Promise.race([once(shell.stdout, 'data'), once(shell.stdout, 'end')]));
  if (announced !== LATE && announced[0]) return { name: `:${Number.parseInt(String(announced[0]), 10)}`, close };
  await close();
  throw new OperatorError(message('browser.noXvfb'));
}
