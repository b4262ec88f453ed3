import { createReadStream } from 'node:fs';
import { InputError, messageOf } from '@zamer/domain';
import { message, type Text } from '@zamer/messages';
import { decodeText } from './encoding.ts';
import { MEGABYTE } from './limits.ts';

export function unreadable(file: { what: Text; path: Text }, error: unknown): InputError {
  const { code = '' } = error as NodeJS.ErrnoException;
  const kind = { ENOTDIR: 'ENOENT', EPERM: 'EACCES' }[code] ?? code;
  return new InputError(message('file.unreadable', { ...file, kind, cause: messageOf(error) }), { cause: error });
}

/** Reads to the end or just past the limit, as a pipe has no size to ask for. The limit may depend on how the file opens. */
export async function readBytes(path: string, what: Text, limit: number | ((head: Buffer) => number)): Promise<Buffer> {
  const file = { what: typeof what === 'string' ? what.replace(/^the /i, '') : what, path };
  const chunks: Buffer[] = [];
  let size = 0;
  let maxBytes = Infinity;
  try {
    // A parent process may give us a socket as standard input, and that cannot be opened by name.
    const stream = path === '/dev/stdin' || path === '-' ? process.stdin : createReadStream(path);
    for await (const chunk of stream as AsyncIterable<Buffer>) {
      if (chunks.push(chunk) === 1) maxBytes = typeof limit === 'number' ? limit : limit(chunk);
      size += chunk.length;
      if (size > maxBytes) break;
    }
  } catch (error) {
    throw unreadable(file, error);
  }
  if (size > maxBytes) throw new InputError(message('file.tooLarge', { ...file, most: maxBytes / MEGABYTE }));
  return Buffer.concat(chunks);
}

/** `what` names the file's role in errors, as in "proxy list". */
export async function readTextFile(path: string, what: Text, maxBytes: number): Promise<string> {
  return decodeText(await readBytes(path, what, maxBytes), path);
}
