/**
 * The subset of CBOR that Chromium speaks. General libraries will not do: each map and array has no stated length and
 * comes in an envelope that has one, and a byte string is UTF-16 text unless a tag marks it as binary.
 */

const [UNSIGNED, NEGATIVE, BYTES, TEXT] = [0, 1, 2, 3];
const [ONE_BYTE, FOUR_BYTES] = [24, 26];
const [ARRAY, MAP, STOP] = [0x9f, 0xbf, 0xff];
const [FALSE, TRUE, NULL, DOUBLE] = [0xf4, 0xf5, 0xf6, 0xfb];
const BINARY_TAG = 0xd6;
const ENVELOPE = [0xd8, 0x18, 0x5a] as const;

export const ENVELOPE_HEAD = ENVELOPE.length + 4;

/** The size of the message that begins with these `ENVELOPE_HEAD` bytes. */
export function messageSize(head: Buffer): number {
  if (ENVELOPE.some((byte, at) => head[at] !== byte)) throw new Error('The browser does not speak CBOR on its pipe');
  return ENVELOPE_HEAD + head.readUInt32BE(ENVELOPE.length);
}

class Writer {
  bytes = Buffer.allocUnsafe(512);
  length = 0;

  value(value: unknown): void {
    if (typeof value === 'string') {
      const size = Buffer.byteLength(value);
      this.#head(TEXT, size);
      const at = this.#take(size);
      this.bytes.write(value, at);
    } else if (typeof value === 'number') this.#number(value);
    else if (typeof value === 'boolean') this.#byte(value ? TRUE : FALSE);
    else if (value === null || typeof value !== 'object') this.#byte(NULL);
    else this.#container(value);
  }

  #number(value: number): void {
    if (value === (value | 0)) return value < 0 ? this.#head(NEGATIVE, -1 - value) : this.#head(UNSIGNED, value);
    this.#byte(DOUBLE);
    const at = this.#take(8);
    this.bytes.writeDoubleBE(value, at);
  }

  #container(value: object): void {
    const start = this.#take(ENVELOPE_HEAD);
    this.#byte(Array.isArray(value) ? ARRAY : MAP);
    const items: unknown[] = Array.isArray(value)
      ? value
      : Object.entries(value)
          .filter(([, item]) => item !== undefined)
          .flat();
    for (const item of items) this.value(item);
    this.#byte(STOP);
    this.bytes.set(ENVELOPE, start);
    this.bytes.writeUInt32BE(this.length - start - ENVELOPE_HEAD, start + ENVELOPE.length);
  }

  #head(type: number, size: number): void {
    if (size < ONE_BYTE) return this.#byte((type << 5) | size);
    this.#byte((type << 5) | FOUR_BYTES);
    const at = this.#take(4);
    this.bytes.writeUInt32BE(size, at);
  }

  #byte(byte: number): void {
    const at = this.#take(1);
    this.bytes[at] = byte;
  }

  /** Makes room, and tells where it starts. */
  #take(size: number): number {
    const at = this.length;
    this.length += size;
    if (this.length > this.bytes.length) this.bytes = Buffer.concat([this.bytes], 2 * this.length);
    return at;
  }
}

export function encode(message: object): Buffer {
  const writer = new Writer();
  writer.value(message);
  return writer.bytes.subarray(0, writer.length);
}

/**
 * Gives what the same message in JSON would, so binary values come as base64. In the replies that `isBulk` picks by
 * their ids, the text under `data` stays as bytes.
 */
export function decode(bytes: Buffer, isBulk: (id: number) => boolean = () => false): unknown {
  let at = 0;
  let bulk = false;

  function size(initial: number): number {
    const info = initial & 0x1f;
    if (info < ONE_BYTE) return info;
    const width = 1 << (info - ONE_BYTE);
    at += width;
    return info > FOUR_BYTES ? Number(bytes.readBigUInt64BE(at - width)) : bytes.readUIntBE(at - width, width);
  }

  function text(initial: number, encoding: BufferEncoding): string {
    const length = size(initial);
    return bytes.toString(encoding, at, (at += length));
  }

  function continues(): boolean {
    const ends = bytes.readUInt8(at) === STOP;
    if (ends) at++;
    return !ends;
  }

  function textAsBytes(): Buffer {
    const length = size(bytes.readUInt8(at++));
    return bytes.subarray(at, (at += length));
  }

  function map(): object {
    const isOutermost = at === ENVELOPE_HEAD + 1;
    const entries: [string, unknown][] = [];
    while (continues()) {
      const key = String(value());
      const item = bulk && key === 'data' && bytes.readUInt8(at) >> 5 === TEXT ? textAsBytes() : value();
      if (isOutermost && key === 'id') bulk = isBulk(item as number);
      entries.push([key, item]);
    }
    return Object.fromEntries(entries);
  }

  function value(): unknown {
    const initial = bytes.readUInt8(at++);
    switch (initial) {
      case ENVELOPE[0]:
        at += ENVELOPE_HEAD - 1;
        return value();
      case MAP:
        return map();
      case ARRAY: {
        const items: unknown[] = [];
        while (continues()) items.push(value());
        return items;
      }
      case BINARY_TAG:
        return text(bytes.readUInt8(at++), 'base64');
      case DOUBLE:
        return bytes.readDoubleBE((at += 8) - 8);
      case TRUE:
      case FALSE:
        return initial === TRUE;
      case NULL:
        return null;
    }
    const type = initial >> 5;
    if (type === UNSIGNED) return size(initial);
    if (type === NEGATIVE) return -1 - size(initial);
    if (type === TEXT || type === BYTES) return text(initial, type === TEXT ? 'utf8' : 'utf16le');
    throw new Error(`The browser sent the unknown CBOR item 0x${initial.toString(16)}`);
  }

  return value();
}
