import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

import { BenchError } from './failure.ts';
import { bundleOwn } from './prepare.ts';

/** Runs a measuring script in a process of its own, so that memory figures do not carry over. */
export async function figuresOf<Figures>(
  script: string,
  size: number,
  signal: AbortSignal,
  ...more: string[]
): Promise<Figures> {
  const args = [await bundleOwn(script), String(size), ...more];
  const { stdout } = await promisify(execFile)(process.execPath, args, { signal }).catch(
    (error: Error & { stderr?: string }) => Promise.reject(new BenchError(error.stderr || error.message)),
  );
  return JSON.parse(stdout) as Figures;
}
