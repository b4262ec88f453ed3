import type { Readable, Writable } from 'node:stream';

import type { ConnectOverCDPTransport } from 'playwright-core';

import { decode, encode, ENVELOPE_HEAD, messageSize } from './cbor.ts';

/**
 * Playwright's connection to the browser, in CBOR. Playwright's own pipe carries JSON, and turning a page into that and
 * back costs more than loading it. The one difference that shows is that `IO.read` gives text as a Buffer.
 */
export function cborTransport(commands: Writable, replies: Readable): ConnectOverCDPTransport {
  /** The ids of the `IO.read` commands that have yet to be answered. */
  const reads = new Set<number>();
  let chunks: Buffer[] = [];
  let received = 0;
  let wanted = ENVELOPE_HEAD;

  function receive(chunk: Buffer): void {
    chunks.push(chunk);
    received += chunk.length;
    if (received < wanted) return;
    let rest = chunks.length === 1 ? chunk : Buffer.concat(chunks);
    while (rest.length >= (wanted = rest.length < ENVELOPE_HEAD ? ENVELOPE_HEAD : messageSize(rest))) {
      const message = decode(rest.subarray(0, wanted), (id) => reads.delete(id)) as object;
      // Playwright relies on the promises that one message settles running before the next.
      setImmediate(() => transport.onmessage?.(message));
      rest = rest.subarray(wanted);
    }
    chunks = rest.length > 0 ? [rest] : [];
    received = rest.length;
  }

  const transport: ConnectOverCDPTransport = {
    send(message) {
      const { id, method } = message as { id: number; method: string };
      if (method === 'IO.read') reads.add(id);
      commands.write(encode(message));
    },
    // The browser exits when its pipe ends.
    close: () => void commands.end(),
  };
  let reason: string | undefined;
  replies.on('data', (chunk: Buffer) => {
    try {
      receive(chunk);
    } catch (error) {
      replies.destroy(error as Error);
    }
  });
  for (const stream of [commands, replies]) stream.on('error', (error) => (reason ??= error.message));
  replies.once('close', () => setImmediate(() => transport.onclose?.(reason)));
  return transport;
}
