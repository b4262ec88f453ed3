import { isUtf8 } from 'node:buffer';
import { InputError } from '@zamer/domain';
import { asBuffer, binaryFormatOf, startsWith } from './format.ts';

const SAMPLE_LENGTH = 65_536;
const LINES = /[^\r\n]+/g;
/** Excel's "CSV", "CSV (MS-DOS)" and "CSV (Macintosh)" on a Russian system, and old Unix. The first wins a tie. */
const CYRILLIC_ENCODINGS = ['windows-1251', 'ibm866', 'x-mac-cyrillic', 'koi8-r'];

/** Text in whatever encoding it was saved, with `\n` line ends, and no byte-order mark or NUL. */
export function decodeText(bytes: Uint8Array, name = 'The file'): string {
  const buffer = asBuffer(bytes);
  const notText = (format: string) => new InputError(`${name} is ${format}, not text. Save it as text in UTF-8.`);
  const format = binaryFormatOf(buffer);
  if (format) throw notText(format);

  const text = decode(buffer);
  if (isBinary(text.slice(0, SAMPLE_LENGTH))) throw notText('binary data');
  // DOS ends a file with Ctrl-Z, and joined files have a byte-order mark in the middle.
  return text
    .replaceAll('\0', '')
    .replaceAll('\x1a', '')
    .replaceAll('\ufeff', '')
    .replace(/\r\r\n|\r\n?/g, '\n');
}

function count(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0;
}

function isBinary(sample: string): boolean {
  const unpadded = sample.slice(0, sample.split('').findLastIndex((character) => character !== '\0') + 1);
  if (!unpadded) return sample !== '';
  return count(unpadded, /[^\P{Cc}\t\n\v\f\r]|\p{Co}/gu) > 2 + unpadded.length / 50;
}

function decode(bytes: Buffer): string {
  const byteOrder = utf16Order(bytes);
  if (byteOrder) return new TextDecoder(byteOrder).decode(bytes);
  if (isUtf8(bytes)) return bytes.toString();

  // Files are joined and appended to by different programs, so lines that are plainly UTF-8 are read as such.
  const raw = bytes.toString('latin1');
  const isAscii = (line: string) => !/[\x80-\xff]/.test(line);
  let sample = '';
  let mixed = false;
  for (const [line] of raw.matchAll(LINES)) {
    if (isAscii(line)) continue;
    if (isUtf8Line(line)) mixed ||= /^\xef\xbb\xbf|(?:[\xd0\xd1][\x80-\xbf]){2}/.test(line);
    else if (sample.length < SAMPLE_LENGTH) sample += `${line.slice(0, SAMPLE_LENGTH)}\n`;
  }
  const legacy = new TextDecoder(legacyEncoding(sample));
  // Without `stream`, Node 20 reads Windows-1252 as Latin-1.
  const decodeLegacy = (part: Buffer) => legacy.decode(part, { stream: true });
  if (!mixed) return decodeLegacy(bytes);
  return raw.replace(LINES, (line) => {
    const unmarked = line.replace(/^\xef\xbb\xbf/, '');
    const part = Buffer.from(unmarked, 'latin1');
    return isUtf8Line(unmarked) ? part.toString() : decodeLegacy(part);
  });
}

/** A letter cut in half, as at the end of a file or of a shortened field, does not make the rest another encoding. */
function isUtf8Line(line: string): boolean {
  if (isUtf8(Buffer.from(line, 'latin1'))) return true;
  const sample = Buffer.from(line.slice(line.search(/[\x80-\xff]/)).slice(0, SAMPLE_LENGTH), 'latin1').toString();
  return count(sample, /[а-яё]/gi) > 3 * count(sample, /\ufffd/g);
}

/** Without a mark, UTF-16 shows in every other byte: 0 for Latin and 4 for Cyrillic. */
function utf16Order(bytes: Buffer): 'utf-16le' | 'utf-16be' | undefined {
  if (startsWith(bytes, '\xff\xfe')) return 'utf-16le';
  if (startsWith(bytes, '\xfe\xff')) return 'utf-16be';
  const head = bytes.subarray(0, 1024);
  const share = (parity: number) =>
    head.filter((byte, at) => at % 2 === parity && (byte === 0 || byte === 4)).length / (head.length / 2);
  const [even, odd] = [share(0), share(1)];
  if (odd > 0.7 && even < 0.2) return 'utf-16le';
  return even > 0.7 && odd < 0.2 ? 'utf-16be' : undefined;
}

/** `sample` holds one character a byte. */
function legacyEncoding(sample: string): string {
  // Accents stand inside Latin words, as in "Lemförder", while Russian letters make words of their own.
  const accents = count(sample, /(?<=[a-z])[\xc0-\xff]|[\x8a\x8e\xc0-\xff](?=[a-z])/g);
  if (accents > count(sample, /[\x80-\xff]{3}/g) * 2) return 'windows-1252';

  const bytes = Buffer.from(sample, 'latin1');
  const scores = CYRILLIC_ENCODINGS.map((encoding) => {
    const text = new TextDecoder(encoding).decode(bytes);
    const oddities = count(text, /[^\p{ASCII}а-яё№«»–—\xa0]/giu) + count(text, /[а-я][А-Я]/g);
    // KOI8-R has its letters where Windows-1251 does, so a word or two can favour it by chance.
    const handicap = encoding === 'koi8-r' ? 3 : 0;
    return count(text, /[оеаинтсрвлк]{2}/gi) - 3 * oddities - handicap;
  });
  return CYRILLIC_ENCODINGS[scores.indexOf(Math.max(...scores))] ?? 'windows-1251';
}
