import { InputError } from '@zamer/domain';
import { message, type Text } from '@zamer/messages';
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { asBuffer, binaryFormatOf } from './format.ts';

const UNICODE = ['ascii', 'utf-8', 'utf-8-sig', 'utf-16', 'utf-16le', 'utf-16be'];
/** Capitals in Windows-1251 are small letters in KOI8-R, and the detector, trained on prose, rates that 16 times higher. */
const ODDS: Record<string, number> = {
  'Windows-1251': 1,
  MacCyrillic: 0.999,
  IBM866: 0.3,
  'Windows-1252': 0.3,
  'KOI8-R': 0.05,
};
const DETECTION = { includeEncodings: [...UNICODE, ...Object.keys(ODDS)], ignoreThreshold: true };
/** Says nothing of the encoding, and misleads the detector: a file that opens with "BMW" is a picture to it. */
// oxlint-disable-next-line no-control-regex
const ASCII_RUN = /([\t-\r -~])[\t-\r\x1a\x1b -~]+([\t-\r -~])\x1a?/g;

/** Text in whatever encoding it was saved, with `\n` line ends, and no byte-order mark or NUL. */
export function decodeText(bytes: Uint8Array, name: Text = message('file.unnamed')): string {
  const buffer = asBuffer(bytes);
  const evidence = Buffer.from(buffer.toString('latin1').replace(ASCII_RUN, '$1 $2'), 'latin1');
  const [best] = chardet
    .detectAll(evidence, DETECTION)
    .map(({ encoding, confidence }) => ({ encoding, score: confidence * (ODDS[encoding ?? ''] ?? 1) }))
    .sort((a, b) => b.score - a.score);
  const format = binaryFormatOf(buffer);
  if (format || !best?.encoding) {
    throw new InputError(message('file.notText', { name, format: format ?? message('format.binary') }));
  }
  // DOS ends a file with Ctrl-Z, and joined files have a byte-order mark in the middle.
  return iconv
    .decode(buffer, best.encoding.replace('-SIG', ''))
    .replaceAll('\0', '')
    .replaceAll('\x1a', '')
    .replaceAll('\ufeff', '')
    .replace(/\r\r\n|\r\n?/g, '\n');
}
