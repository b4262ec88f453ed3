import type { Language } from '@zamer/messages';
import { Archive } from '../reports/xlsx/archive.ts';
import { EXCEL_LIMITS } from '../reports/xlsx/sheet.ts';
import type { Book, Table } from '../reports/xlsx/table.ts';
import { workbookBytes } from '../reports/xlsx/workbook.ts';

/** A workbook of the one table that `fill` makes. */
export async function* workbookOf<Row>(lang: Language, fill: (book: Book) => Promise<Table<Row>>) {
  const archive = await Archive.open();
  try {
    const table = await fill({ archive, lang, limits: EXCEL_LIMITS });
    await table.show();
    await table.end();
    yield* workbookBytes(archive, table.sheets, lang);
  } finally {
    await archive.close();
  }
}
