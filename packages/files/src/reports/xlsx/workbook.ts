import type { Language } from '@zamer/messages';
import type { Archive, Part } from './archive.ts';
import type { SheetWriter } from './sheet.ts';
import { stylesXml } from './styles.ts';
import { escapeXml, MAIN_NAMESPACE, OFFICE_RELATIONS, RELATIONS_CLOSE, RELATIONS_OPEN, XML_HEAD } from './xml.ts';

const MEDIA_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml';

/** Packs sheets that have ended, with the files that make a workbook of them. */
export async function* workbookBytes(
  archive: Archive,
  sheets: SheetWriter[],
  lang: Language,
): AsyncGenerator<Uint8Array> {
  const each = (xml: (sheet: SheetWriter, number: number) => string): string =>
    sheets.map((sheet, index) => xml(sheet, index + 1)).join('');

  const active = Math.max(
    0,
    sheets.findIndex(({ layout }) => layout.opensFirst),
  );

  const manifests = {
    '[Content_Types].xml': [
      `${XML_HEAD}<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">`,
      '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>',
      '<Default Extension="xml" ContentType="application/xml"/>',
      contentType('workbook.xml', 'sheet.main'),
      contentType('styles.xml', 'styles'),
      each((_, number) => contentType(`worksheets/sheet${number}.xml`, 'worksheet')),
      '</Types>',
    ],
    '_rels/.rels': [RELATIONS_OPEN, relation(1, 'officeDocument', 'xl/workbook.xml'), RELATIONS_CLOSE],
    'xl/workbook.xml': [
      `${XML_HEAD}<workbook xmlns="${MAIN_NAMESPACE}" xmlns:r="${OFFICE_RELATIONS}">`,
      `<bookViews><workbookView tabRatio="850" activeTab="${active}"/></bookViews><sheets>`,
      each(({ name }, number) => `<sheet name="${escapeXml(name)}" sheetId="${number}" r:id="rId${number}"/>`),
      '</sheets><definedNames>',
      // Excel expects this name beside a sheet's autofilter when it sorts.
      each(
        ({ name, range }, number) =>
          `<definedName name="_xlnm._FilterDatabase" localSheetId="${number - 1}" hidden="1">'${escapeXml(name)}'!${range}</definedName>`,
      ),
      each(({ name, layout, headerRow }, number) =>
        layout.printed
          ? `<definedName name="_xlnm.Print_Titles" localSheetId="${number - 1}">'${escapeXml(name)}'!$${headerRow}:$${headerRow}</definedName>`
          : '',
      ),
      '</definedNames></workbook>',
    ],
    'xl/_rels/workbook.xml.rels': [
      RELATIONS_OPEN,
      each((_, number) => relation(number, 'worksheet', `worksheets/sheet${number}.xml`)),
      relation(sheets.length + 1, 'styles', 'styles.xml'),
      RELATIONS_CLOSE,
    ],
    'xl/styles.xml': [stylesXml(lang)],
  };

  const files = new Map<string, Part>();
  for (const [path, xml] of Object.entries(manifests)) files.set(path, await archive.wholePart(xml.join('')));
  for (const [index, sheet] of sheets.entries()) {
    files.set(`xl/worksheets/sheet${index + 1}.xml`, sheet.body);
    if (sheet.links > 0) files.set(`xl/worksheets/_rels/sheet${index + 1}.xml.rels`, sheet.relations);
  }
  yield* archive.bytes(files);
}

function contentType(path: string, type: string): string {
  return `<Override PartName="/xl/${path}" ContentType="${MEDIA_TYPE}.${type}+xml"/>`;
}

function relation(id: number, type: string, target: string): string {
  return `<Relationship Id="rId${id}" Type="${OFFICE_RELATIONS}/${type}" Target="${target}"/>`;
}
