const OLE = '\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1';

const SIGNATURES: [string, string][] = [
  ['PK\x03\x04', 'a workbook or a zip archive'],
  [OLE, 'an old Office file (.xls or .doc)'],
  ['%PDF-', 'a PDF document'],
  ['{\\rtf', 'an RTF document'],
  ['\x1f\x8b', 'a gzip archive'],
  ['Rar!\x1a', 'a RAR archive'],
  ['7z\xbc\xaf', 'a 7z archive'],
  ['\x89PNG', 'a picture'],
  ['\xff\xd8\xff', 'a picture'],
];

export function startsWith(bytes: Buffer, signature: string): boolean {
  return bytes.toString('latin1', 0, signature.length) === signature;
}

export function isZip(bytes: Buffer): boolean {
  return startsWith(bytes, 'PK\x03\x04');
}

/** Office keeps an encrypted workbook in the container of its old formats. */
export function isEncryptedWorkbook(bytes: Buffer): boolean {
  return startsWith(bytes, OLE) && bytes.includes('EncryptedPackage', 0, 'utf16le');
}

/** What a file is, if its first bytes show that it is not text. */
export function binaryFormatOf(bytes: Buffer): string | undefined {
  return SIGNATURES.find(([signature]) => startsWith(bytes, signature))?.[1];
}

export function asBuffer(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}
