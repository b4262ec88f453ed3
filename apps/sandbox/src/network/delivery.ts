import type { ServerResponse } from 'node:http';
import { constants, crc32, deflateRawSync } from 'node:zlib';
import { assetAt } from '../pages/assets.ts';
import { head, html, SITE_TITLE, textOf, type Body } from '../pages/document.ts';
import type { Outcome } from './faults.ts';

const GZIP_HEADER = Buffer.from([0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 3]);
const LAST_DEFLATE_BLOCK = Buffer.from([3, 0]);
const TRICKLE_MS = 100;

const acceptsGzip = ({ req }: ServerResponse): boolean => /\bgzip\b/.test(req.headers['accept-encoding'] ?? '');

/** Returns the status sent, if one was. */
export function deliver(outcome: Outcome, response: ServerResponse): number | null {
  if (outcome === 'hang') return null;
  if (outcome === 'reset') {
    response.destroy();
    return null;
  }
  if (outcome === 'endlessBody') {
    response.writeHead(200, html([]).headers).write(`${head(SITE_TITLE)}<body>`);
    const trickle = setInterval(() => response.write(`<!--${' '.repeat(1024)}-->`), TRICKLE_MS);
    response.on('close', () => clearInterval(trickle));
    return 200;
  }
  const compress = acceptsGzip(response) && outcome.body.length > 0;
  const bytes = compress ? gzip(outcome.body) : Buffer.from(textOf(outcome.body));
  send(response, outcome.status, outcome.headers, bytes, compress);
  return outcome.status;
}

export function deliverAsset(path: string, response: ServerResponse): void {
  const asset = assetAt(path);
  if (!asset) return void response.writeHead(404).end();
  const gzipped = acceptsGzip(response) ? asset.gzipped : undefined;
  const headers = { 'content-type': asset.type, 'cache-control': 'public, max-age=31536000, immutable' };
  send(response, 200, headers, gzipped ?? asset.bytes, gzipped !== undefined);
}

function send(response: ServerResponse, status: number, headers: object, bytes: Buffer, gzipped: boolean): void {
  const encoding = gzipped ? { 'content-encoding': 'gzip' } : {};
  response.writeHead(status, { ...headers, ...encoding, 'content-length': bytes.length }).end(bytes);
}

/** Flushed deflate blocks can be strung together, so the megabytes of ballast are never compressed again. */
function gzip(body: Body): Buffer {
  const blocks: Buffer[] = [];
  let checksum = 0;
  let length = 0;
  let pending = '';
  const append = (bytes: Buffer, deflated: Buffer): void => {
    blocks.push(deflated);
    checksum = crc32(bytes, checksum);
    length += bytes.length;
  };
  const flush = (): void => {
    if (pending === '') return;
    const bytes = Buffer.from(pending);
    append(bytes, deflateRawSync(bytes, { level: 1, finishFlush: constants.Z_SYNC_FLUSH }));
    pending = '';
  };
  for (const chunk of body) {
    if (typeof chunk === 'string') {
      pending += chunk;
    } else {
      flush();
      append(chunk.bytes, chunk.deflated);
    }
  }
  flush();
  const trailer = Buffer.alloc(8);
  trailer.writeUInt32LE(checksum);
  trailer.writeUInt32LE(length, 4);
  return Buffer.concat([GZIP_HEADER, ...blocks, LAST_DEFLATE_BLOCK, trailer]);
}
