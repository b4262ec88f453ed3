import { createReadStream } from 'node:fs';
import { InputError, messageOf } from '@zamer/domain';
import { decodeText } from './encoding.ts';
import { sizeLabel } from './limits.ts';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file. Check the path',
  ENOTDIR: 'there is no such file. Check the path',
  EISDIR: 'it is a folder. Give the path of a file in it',
  EACCES: 'permission is denied. Make the file readable, or copy it',
  EPERM: 'permission is denied. Make the file readable, or copy it',
  EBUSY: 'another program has locked it. Close it there',
};

/** Reads to the end or just past `maxBytes`, as a pipe has no size to ask for. */
export async function readBytes(path: string, what: string, maxBytes: number): Promise<Buffer> {
  const refusal = (cause: string) => `Cannot read the ${what.replace(/^the /i, '')} ${path}: ${cause}.`;
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    // A parent process may give us a socket as standard input, and that cannot be opened by name.
    const stream = path === '/dev/stdin' || path === '-' ? process.stdin : createReadStream(path);
    for await (const chunk of stream as AsyncIterable<Buffer>) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > maxBytes) break;
    }
  } catch (error) {
    const cause = CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? `${messageOf(error)}. Check the path`;
    throw new InputError(refusal(cause), { cause: error });
  }
  if (size > maxBytes) {
    throw new InputError(
      refusal(`it is larger than ${sizeLabel(maxBytes)}. Check that it is the right file, or split it`),
    );
  }
  return Buffer.concat(chunks);
}

/** `what` names the file's role in errors, as in "proxy list". */
export async function readTextFile(path: string, what: string, maxBytes: number): Promise<string> {
  return decodeText(await readBytes(path, what, maxBytes), path);
}
