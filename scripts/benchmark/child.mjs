import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

import { BenchError } from './failure.mjs';

/** Runs a measuring script in a process of its own, so that memory figures do not carry over. */
export async function figuresOf(script, size, signal) {
  const { stdout } = await promisify(execFile)(process.execPath, [script, String(size)], { signal }).catch((error) =>
    Promise.reject(new BenchError(error.stderr || error.message)),
  );
  return JSON.parse(stdout);
}
