import type { Transform } from 'node:stream';
import { text as textOf } from 'node:stream/consumers';
import { InputError } from '@zamer/domain';
import { message, type Text } from '@zamer/messages';
// Of the libraries tried, the only one that read every sample list. chardet misreads Windows-1251 that has little prose, and
// jschardet 4 takes a file that opens with "BMW" or "MZ" for a picture or a program.
import AutoDetectDecoder from 'autodetect-decoder-stream';
import iconv from 'iconv-lite';
import { asBuffer, binaryFormatOf } from './format.ts';

const Decoder = AutoDetectDecoder as new (options: object) => Transform;

/** Offered by name. Any other that iconv-lite knows may be given too. */
export const ENCODINGS = [
  'utf-8',
  'windows-1251',
  'cp866',
  'koi8-r',
  'mac-cyrillic',
  'windows-1252',
  'utf-16le',
  'gbk',
];

/** No text has these, but for an escape that a terminal left, or the Ctrl-Z with which DOS ends a file. */
// oxlint-disable-next-line no-control-regex
const BINARY = /[\x01-\x07].{0,20}[\x01-\x07]|\0{8}/s;

export function knownEncoding(encoding: string): iconv.Encoding {
  if (iconv.encodingExists(encoding)) return encoding;
  throw new InputError(message('file.unknownEncoding', { encoding, known: ENCODINGS.join(', ') }));
}

/** Text in Unicode, Windows-1251 or the given encoding, with `\n` line ends, and no byte-order mark or NUL. */
export async function decodeText(
  bytes: Uint8Array,
  name: Text = message('file.unnamed'),
  encoding?: string,
): Promise<string> {
  const buffer = asBuffer(bytes);
  const format = binaryFormatOf(buffer);
  if (format) throw new InputError(message('file.notText', { name, format }));
  const detection = { defaultEncoding: 'windows-1251', minConfidence: 0.985, consumeSize: buffer.length };
  const notText = () => new InputError(message('file.notText', { name, format: message('format.binary') }));
  const text = encoding
    ? iconv.decode(buffer, knownEncoding(encoding))
    : await textOf(new Decoder(detection).end(buffer)).catch(() => Promise.reject(notText()));
  if (BINARY.test(text.slice(0, 4000))) throw notText();
  // Joined files have a byte-order mark in the middle.
  return text
    .replaceAll('\0', '')
    .replaceAll('\x1a', '')
    .replaceAll('\ufeff', '')
    .replace(/\r\r\n|\r\n?/g, '\n');
}
