import { type PlainCode, message, type Text } from '@zamer/messages';

const ZIP = 'PK\x03\x04';
const OLE = '\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1';

const SIGNATURES: [string, PlainCode][] = [
  [ZIP, 'format.zip'],
  [OLE, 'format.oldOffice'],
  ['%PDF-', 'format.pdf'],
  ['{\\rtf', 'format.document'],
  ['\x1f\x8b', 'format.archive'],
  ['Rar!\x1a', 'format.archive'],
  ['7z\xbc\xaf', 'format.archive'],
  ['\x89PNG', 'format.picture'],
  ['\xff\xd8\xff', 'format.picture'],
];

const startsWith = (bytes: Buffer, signature: string) => bytes.toString('latin1', 0, signature.length) === signature;

export const isZip = (bytes: Buffer) => startsWith(bytes, ZIP);

/** The container of .xls, and of any workbook with a password. */
export const isOle = (bytes: Buffer) => startsWith(bytes, OLE);

/** What a file is, if its first bytes show that it is not text. */
export function binaryFormatOf(bytes: Buffer): Text | undefined {
  const code = SIGNATURES.find(([signature]) => startsWith(bytes, signature))?.[1];
  return code && message(code);
}

export function asBuffer(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}
