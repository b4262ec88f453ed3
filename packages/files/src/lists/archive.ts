import { InputError } from '@zamer/domain';
import { Parser } from 'htmlparser2';
import yauzl, { type Entry, type ZipFile } from 'yauzl';
import { LIST_LIMITS, overLimit } from './limits.ts';

const MAX_ENTRIES = 20_000;
const MAX_DEPTH = 64;

/** Tags come without their namespace prefix. */
export interface XmlVisitor {
  open?(tag: string, attributes: Record<string, string>): void;
  /** `text` is what stood between the tag's last child, if any, and its end. */
  close?(tag: string, text: string): void;
}

/** A zip of XML parts. yauzl stops a part that outgrows its declared size, so those sizes bound all the work. */
export class Archive {
  private unpackedBytes = 0;

  private constructor(
    private readonly zip: ZipFile,
    private readonly entries: Map<string, Entry>,
    private readonly name: string,
  ) {}

  static async open(bytes: Buffer, name: string): Promise<Archive> {
    const zip = await yauzl.fromBufferPromise(bytes, { validateEntrySizes: true });
    if (zip.entryCount > MAX_ENTRIES) throw new Error('it has too many parts');
    const entries = new Map<string, Entry>();
    let declaredBytes = 0;
    for await (const entry of zip.eachEntry()) {
      entries.set(entry.fileName.toLowerCase(), entry);
      declaredBytes += entry.uncompressedSize;
      if (entry.isEncrypted()) throw new InputError(`${name} is protected by a password. Save a copy without it.`);
    }
    if (declaredBytes > LIST_LIMITS.unpackedBytes) throw overLimit(name, 'unpackedBytes');
    return new Archive(zip, entries, name);
  }

  has(path: string): boolean {
    return this.entries.has(path.toLowerCase());
  }

  async visit(path: string, visitor: XmlVisitor): Promise<void> {
    const entry = this.entries.get(path.toLowerCase());
    if (!entry) throw new Error(`its part ${path} is missing`);
    // Many sheets can point at one part.
    this.unpackedBytes += entry.uncompressedSize;
    if (this.unpackedBytes > LIST_LIMITS.unpackedBytes) throw overLimit(this.name, 'unpackedBytes');

    let text = '';
    let depth = 0;
    const local = (tag: string) => tag.slice(tag.indexOf(':') + 1);
    const parser = new Parser(
      {
        onopentag(tag, attributes) {
          if (++depth > MAX_DEPTH) throw new Error(`its part ${path} is nested too deeply`);
          text = '';
          visitor.open?.(local(tag), attributes);
        },
        ontext: (chunk) => void (text += chunk),
        onclosetag(tag) {
          depth--;
          visitor.close?.(local(tag), text);
          text = '';
        },
      },
      { xmlMode: true },
    );
    const decoder = new TextDecoder();
    for await (const chunk of await this.zip.openReadStreamPromise(entry)) {
      parser.write(decoder.decode(chunk as Buffer, { stream: true }));
    }
    if (depth > 0) throw new Error(`its part ${path} is cut short`);
  }

  /** The attributes of every such tag in a part. */
  async attributesOf(path: string, wanted: string): Promise<Record<string, string>[]> {
    const found: Record<string, string>[] = [];
    await this.visit(path, {
      open(tag, attributes) {
        if (tag === wanted) found.push(attributes);
      },
    });
    return found;
  }
}
