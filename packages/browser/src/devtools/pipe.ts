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
  const head = Buffer.alloc(ENVELOPE_HEAD);
  /** `head` until that tells the size, and then the message. Chunks kept to be joined would outlive the cheap collections. */
  let filling = head;
  let filled = 0;

  function receive(chunk: Buffer): void {
    for (let at = 0; at < chunk.length;) {
      const copied = chunk.copy(filling, filled, at);
      at += copied;
      filled += copied;
      if (filled < filling.length) return;
      if (filling === head) {
        filling = Buffer.allocUnsafe(messageSize(head));
        head.copy(filling);
        continue;
      }
      const message = decode(filling, (id) => reads.delete(id)) as object;
      // Playwright relies on the promises that one message settles running before the next.
      setImmediate(() => transport.onmessage?.(message));
      [filling, filled] = [head, 0];
    }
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
