import { randomUUID } from 'node:crypto';
import { type FileHandle, open, unlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { constants, crc32, deflateRaw } from 'node:zlib';
import { messageOf, OperatorError } from '@zamer/domain';
import { message } from '@zamer/messages';
import { Zip, type ZipInputFile } from 'fflate';

const BLOCK_CHARACTERS = 256 * 1024;

/** The classic zip format counts bytes in 32 bits; the margin is for its headers. */
const MAX_ARCHIVE_BYTES = 4_000_000_000;

const deflate = promisify(deflateRaw);

interface Block {
  position: number;
  length: number;
}

/** A file of the archive. Only its last block is in memory. */
export class Part {
  /** Before compression. */
  size = 0;
  crc = 0;
  readonly blocks: Block[] = [];
  #pending = '';
  readonly #store: (deflated: Buffer) => Promise<Block>;

  constructor(store: (deflated: Buffer) => Promise<Block>) {
    this.#store = store;
  }

  async write(text: string): Promise<void> {
    this.#pending += text;
    // A sync flush ends on a byte boundary, so blocks that were deflated apart join into one stream.
    if (this.#pending.length >= BLOCK_CHARACTERS) await this.#flush(constants.Z_SYNC_FLUSH);
  }

  async end(text: string): Promise<void> {
    this.#pending += text;
    await this.#flush(constants.Z_FINISH);
  }

  async #flush(finishFlush: number): Promise<void> {
    const bytes = Buffer.from(this.#pending);
    this.#pending = '';
    this.size += bytes.length;
    this.crc = crc32(bytes, this.crc);
    this.blocks.push(await this.#store(await deflate(bytes, { level: 3, finishFlush })));
  }
}

/**
 * A zip whose files grow side by side, as sheets do in one pass over a report. A zip holds each file in one piece,
 * so they wait, compressed, in a scratch file.
 */
export class Archive {
  readonly #scratch: FileHandle;
  #used = 0;

  private constructor(scratch: FileHandle) {
    this.#scratch = scratch;
  }

  static async open(): Promise<Archive> {
    const path = join(tmpdir(), `zamer-${randomUUID()}`);
    const scratch = await open(path, 'ax+', 0o600).catch(noScratchSpace);
    // Without a name, the file goes with its handle even if the process is killed.
    await unlink(path);
    return new Archive(scratch);
  }

  part(): Part {
    return new Part(async (deflated) => {
      const block = { position: this.#used, length: deflated.length };
      this.#used += deflated.length;
      if (this.#used > MAX_ARCHIVE_BYTES) throw new OperatorError(message('report.error.too_large'));
      await this.#scratch.appendFile(deflated).catch(noScratchSpace);
      return block;
    });
  }

  async wholePart(text: string): Promise<Part> {
    const part = this.part();
    await part.end(text);
    return part;
  }

  /** The zip of parts that have ended, under their names. */
  async *bytes(files: Iterable<[filename: string, part: Part]>): AsyncGenerator<Uint8Array> {
    const ready: Uint8Array[] = [];
    const zip = new Zip((error, bytes) => {
      if (error) throw error;
      ready.push(bytes);
    });
    for (const [filename, { size, crc, blocks }] of files) {
      const entry: ZipInputFile = { filename, size, crc, compression: 8 };
      zip.add(entry);
      for (const block of blocks) {
        const { buffer } = await this.#scratch.read(Buffer.alloc(block.length), 0, block.length, block.position);
        entry.ondata?.(null, buffer, block === blocks.at(-1));
        yield* ready.splice(0);
      }
    }
    zip.end();
    yield* ready;
  }

  close(): Promise<void> {
    return this.#scratch.close();
  }
}

function noScratchSpace(error: unknown): never {
  throw new OperatorError(message('report.error.scratch', { folder: tmpdir(), cause: messageOf(error) }), {
    cause: error,
  });
}
