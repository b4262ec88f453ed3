/** SheetJS makes a cell for every place that a link covers, and one link can cover a whole sheet. */
import { columnOfLetter } from './sheet.ts';

const LINK = /<(?:\w+:)?hyperlink [^<>]*?\bref=["']\$?([A-Z]+)\$?(\d+):\$?([A-Z]+)\$?(\d+)/g;
const BINARY_LINK = 0x1ee;

/** The cells under the links of one part of an .xlsx or .xlsb file. */
export function linkedCells(path: string, part: Buffer): number {
  if (/sheets\/[^/]+\.bin$/.test(path)) return inRecords(part);
  const from = part.indexOf('hyperlink ');
  if (from < 0) return 0;
  let cells = 0;
  for (const [, left = '', top, right = '', bottom] of part
    .toString('latin1', Math.max(from - 100, 0))
    .matchAll(LINK)) {
    cells += area(Number(bottom) - Number(top), columnOfLetter(right) - columnOfLetter(left));
  }
  return cells;
}

const area = (down: number, across: number) => Math.max(down + 1, 0) * Math.max(across + 1, 0);

/** A record is a type and a size, each in seven bits a byte, and then its data. */
function inRecords(part: Buffer): number {
  let [at, cells] = [0, 0];
  const next = (): number => {
    const byte = part[at++] ?? 0;
    return byte < 0x80 ? byte : byte - 0x80 + 0x80 * next();
  };
  while (at < part.length) {
    const [type, size] = [next(), next()];
    const span = (offset: number) => part.readUInt32LE(at + offset + 4) - part.readUInt32LE(at + offset);
    if (type === BINARY_LINK) cells += area(span(0), span(8));
    at += size;
  }
  return cells;
}
