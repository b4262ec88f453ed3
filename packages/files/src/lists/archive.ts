import { InputError } from '@zamer/domain';
import { message, type Text } from '@zamer/messages';
import { Parser } from 'htmlparser2';
import yauzl from 'yauzl';
import { LIST_LIMITS, overLimit } from './limits.ts';

const MAX_ENTRIES = 20_000;
const ODS_CONTENT = 'content.xml';

/**
 * SheetJS unpacks without any limit, so a zip is first streamed past ours: yauzl stops a part that outgrows its
 * declared size. Returns the hidden sheets of an .ods, which SheetJS takes for visible ones.
 */
export async function inspectArchive(
  bytes: Buffer,
  name: Text,
): Promise<{ isOds: boolean; hiddenSheets: Set<string> }> {
  const zip = await yauzl.fromBufferPromise(bytes, { validateEntrySizes: true });
  if (zip.entryCount > MAX_ENTRIES) throw new Error('it has too many parts');
  const hiddenSheets = new Set<string>();
  const paths = new Set<string>();
  let unpackedBytes = 0;
  for await (const entry of zip.eachEntry()) {
    paths.add(entry.fileName.toLowerCase());
    if (entry.isEncrypted()) throw new InputError(message('list.password', { name }));
    if ((unpackedBytes += entry.uncompressedSize) > LIST_LIMITS.unpackedBytes) throw overLimit(name, 'unpackedBytes');
    const parser = entry.fileName === ODS_CONTENT ? odsInspector(hiddenSheets, name) : undefined;
    const decoder = new TextDecoder();
    for await (const chunk of await zip.openReadStreamPromise(entry)) {
      parser?.write(decoder.decode(chunk as Buffer, { stream: true }));
    }
  }
  if (paths.has('word/document.xml') || paths.has('index/document.iwa')) {
    throw new InputError(message('list.otherFormat', { name, format: message('format.document') }));
  }
  // LibreOffice encrypts the whole of a file into this one part.
  if (paths.has('encrypted-package')) throw new InputError(message('list.password', { name }));
  if (!paths.has('[content_types].xml') && !paths.has(ODS_CONTENT)) throw new InputError(message('list.zip', { name }));
  return { isOds: paths.has(ODS_CONTENT), hiddenSheets };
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
