import { InputError, type ListNote } from '@zamer/domain';
import { message, type Text } from '@zamer/messages';
import { readBytes } from './file.ts';
import { foldHeader } from './header-words.ts';
import { isKnownHeader, numberHeaderRank, rulesOutNumbers } from './headers.ts';
import { LIST_LIMITS } from './limits.ts';
import { asColumn, cellAt, filledColumns, type Row, SAMPLE_ROWS } from './sheet.ts';
import { readSheets, unpacked } from './sheets.ts';
import { EXPONENT } from './values.ts';

const ID = /^(?:№ ?|')?([1-9]\d{5,14})(?:[.,]00?)?$/;
/** Avito, or a local stand-in for it. */
const SITE = String.raw`(?:https?://)?(?:[\w-]+\.)*avito\.ru|https?://(?:[\w-]+|[\d.]+|\[[\da-f:]+\])(?::\d+)?`;
const LINK = new RegExp(String.raw`^(?:${SITE})?/(?:items/|[^?#\s]*_)?([1-9]\d{5,14})/?(?:[?#]|$)`, 'i');
const ID_HEADER = /^(?:(?:avito|авито|item|listing|ad) ?){0,2}ids?$|^(?:id|номер|no) объявлени/;

export function itemIdOf(cell: string): string | undefined {
  return cell.length > 4000 ? undefined : (ID.exec(cell) ?? LINK.exec(cell))?.[1];
}

/** Avito item ids, given bare or as links to listings, without repeats. Every sheet that has any is read. */
export async function readItemIdsFile(path: string): Promise<{ itemIds: string[]; rejected: ListNote[] }> {
  const itemIds = new Set<string>();
  const rejected: ListNote[] = [];
  const bytes = await unpacked(await readBytes(path, message('file.listings'), LIST_LIMITS.bytes), path);
  for (const { rows } of await readSheets(bytes, path)) {
    const table = rows.length === 1 && rows[0]?.cells.every(itemIdOf) ? asColumn(rows[0]) : rows;
    const column = findIdColumn(table.slice(0, SAMPLE_ROWS), path);
    if (column === undefined) continue;

    const start = table.findIndex(
      (row) => /^\S*\d\S*$|:\/\//.test(cellAt(row, column)) || itemIdOf(cellAt(row, column)),
    );
    for (const row of table.slice(start)) {
      const value = cellAt(row, column);
      const id = itemIdOf(value);
      if (id) itemIds.add(id);
      else rejected.push({ line: row.line, value: value.slice(0, 200), reason: faultOf(value) });
    }
  }
  if (itemIds.size + rejected.length === 0) {
    throw new InputError(message('ids.none', { name: path }));
  }
  return { itemIds: [...itemIds], rejected };
}

function faultOf(value: string): Text {
  if (EXPONENT.test(value)) return message('ids.exponent');
  return message(value ? 'ids.neither' : 'ids.missing');
}

/** Prices and part numbers can look like ids, so links and a header count for more than digits do. */
function findIdColumn(rows: readonly Row[], name: string): number | undefined {
  const columns = filledColumns(rows).flatMap((column) => {
    const cells = rows.map((row) => cellAt(row, column));
    const start = cells.findIndex((cell) => itemIdOf(cell) || EXPONENT.test(cell));
    if (start < 0) return [];
    const title =
      cells.slice(0, start).findLast((cell) => ID_HEADER.test(foldHeader(cell)) || isKnownHeader(cell)) ?? '';
    const ids = cells.filter(itemIdOf);
    const links = ids.filter((cell) => !ID.test(cell)).length;
    if (links > 0) return { column, rank: links * 2 >= cells.length - start ? 4 : 2 };
    if (ID_HEADER.test(foldHeader(title))) return { column, rank: 3 };
    if (rulesOutNumbers(title) || numberHeaderRank(title) === 2) return [];
    return { column, rank: ids.some((id) => id.length >= 8) ? 1 : 0 };
  });
  const [best, second] = columns.sort((a, b) => b.rank - a.rank);
  if (best && best.rank === second?.rank) throw new InputError(message('ids.unclear', { name }));
  return best?.column;
}
