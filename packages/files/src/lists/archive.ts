import { buffer } from 'node:stream/consumers';
import { InputError, messageOf } from '@zamer/domain';
import { message, type Text } from '@zamer/messages';
import { Parser } from 'htmlparser2';
import iconv from 'iconv-lite';
import yauzl from 'yauzl';
import { LIST_LIMITS, overLimit } from './limits.ts';
import { linkedCells } from './links.ts';

const MAX_ENTRIES = 20_000;
const ODS_CONTENT = 'content.xml';
const UTF8_NAME = 0x800;
/** Folders, and what macOS and Windows add to an archive. */
const CLUTTER = /\/$|(?:^|\/)(?:__macosx\/|\.|~\$|thumbs\.db$|desktop\.ini$)/;
/** From the likeliest kind of list to the least: a price list may come with a readme. */
const LIST_ENDINGS = [/\.(?:xls[xmb]?|ods|csv|tsv|xml)$/, /\.txt$/, /(?:)/];

/** yauzl stops a part that outgrows its declared size, so the sum of those sizes holds. */
async function openZip(bytes: Buffer, name: Text) {
  const zip = await yauzl.fromBufferPromise(bytes, { validateEntrySizes: true, autoClose: false });
  if (zip.entryCount > MAX_ENTRIES) throw new Error('it has too many parts');
  const parts = new Map<string, { shownName: string; read(): Promise<Buffer> }>();
  let unpackedBytes = 0;
  for await (const entry of zip.eachEntry()) {
    if (entry.isEncrypted()) throw new InputError(message('list.password', { name }));
    if ((unpackedBytes += entry.uncompressedSize) > LIST_LIMITS.unpackedBytes) throw overLimit(name, 'unpackedBytes');
    const path = entry.fileName.toLowerCase();
    if (parts.has(path)) throw new Error('it has two parts of one name');
    parts.set(path, {
      // Russian Windows names the files in a zip in its DOS code page.
      shownName: iconv.decode(entry.fileNameRaw, entry.generalPurposeBitFlag & UTF8_NAME ? 'utf-8' : 'cp866'),
      read: async () => buffer(await zip.openReadStreamPromise(entry)),
    });
  }
  if (parts.has('word/document.xml') || parts.has('index/document.iwa')) {
    throw new InputError(message('list.otherFormat', { name, format: message('format.document') }));
  }
  // LibreOffice encrypts the whole of a file into this one part.
  if (parts.has('encrypted-package')) throw new InputError(message('list.password', { name }));
  return { parts, isWorkbook: parts.has('[content_types].xml') || parts.has(ODS_CONTENT) };
}

/** The one list in a zip, or the bytes as they are if the zip is a workbook. */
export async function unzipList(bytes: Buffer, name: Text): Promise<Buffer> {
  try {
    const { parts, isWorkbook } = await openZip(bytes, name);
    if (isWorkbook) return bytes;
    const files = [...parts].filter(([path]) => !CLUTTER.test(path));
    const lists = LIST_ENDINGS.map((ending) => files.filter(([path]) => ending.test(path)).map(([, part]) => part));
    const [list, ...others] = lists.find(({ length }) => length > 0) ?? [];
    if (!list) throw new InputError(message('list.empty', { name }));
    if (others.length === 0) return await list.read();
    const names = [list, ...others].slice(0, 10).map(({ shownName }) => shownName);
    throw new InputError(message('list.severalInZip', { name, files: names.join(', ') }));
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(message('list.damaged', { name, cause: messageOf(error).replace(/\.(?: .*)?$/, '') }), {
      cause: error,
    });
  }
}

/**
 * SheetJS has no limits, so a workbook is first held against ours. Returns the hidden sheets of an .ods, which SheetJS
 * takes for visible ones.
 */
export async function inspectArchive(
  bytes: Buffer,
  name: Text,
): Promise<{ isOds: boolean; hiddenSheets: Set<string> }> {
  const { parts, isWorkbook } = await openZip(bytes, name);
  if (!isWorkbook) throw new InputError(message('list.zipInZip', { name }));
  const hiddenSheets = new Set<string>();
  let linked = 0;
  for (const [path, part] of parts) {
    const content = await part.read();
    if (path === ODS_CONTENT) odsInspector(hiddenSheets, name).end(content.toString());
    if ((linked += linkedCells(path, content)) > LIST_LIMITS.linkedCells) {
      throw new InputError(message('list.wideLink', { name }));
    }
  }
  return { isOds: parts.has(ODS_CONTENT), hiddenSheets };
}

/** Also counts cells: one tag of an .ods can stand for a million of them. */
function odsInspector(hiddenSheets: Set<string>, name: Text): Parser {
  const hiddenStyles = new Set<string | undefined>();
  let style: string | undefined;
  let rowRepeats = 1;
  let cells = 0;
  const onopentag = (tag: string, attributes: Record<string, string>) => {
    if (tag === 'style:style') style = attributes['style:name'];
    else if (tag === 'style:table-properties' && attributes['table:display'] === 'false') hiddenStyles.add(style);
    else if (tag === 'table:table' && hiddenStyles.has(attributes['table:style-name'])) {
      hiddenSheets.add(attributes['table:name'] ?? '');
    } else if (tag === 'table:table-row') rowRepeats = Number(attributes['table:number-rows-repeated'] ?? 1);
    else if (tag === 'table:table-cell' && attributes['office:value-type']) {
      cells += rowRepeats * Number(attributes['table:number-columns-repeated'] ?? 1);
      if (cells > LIST_LIMITS.cells) throw overLimit(name, 'cells');
    }
  };
  return new Parser({ onopentag }, { xmlMode: true });
}
