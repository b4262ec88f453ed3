import type { Text } from '@zamer/messages';
import type { ComponentChildren } from 'preact';

import type { Paging } from '../query.ts';
import type { Reader } from '../reader.ts';
import { useLink, useReader } from './context.ts';

export interface Column<Row> {
  /** Empty for a column of buttons. */
  header: Text;
  cell: (row: Row, reader: Reader) => ComponentChildren;
  /** A figure is aligned to the right. Prose wraps, and has a line to itself on a narrow screen, where a corner stands beside it. */
  kind?: 'figure' | 'prose' | 'own' | 'buttons' | 'corner';
  /** The column's name in `?sort=`, and the direction that a first click gives. */
  sort?: Sorting;
}

export interface Sorting {
  sort: string;
  direction: 'asc' | 'desc';
}

function Header<Row>({ column: { header, kind, sort }, sorting }: { column: Column<Row>; sorting?: Sorting }) {
  const link = useLink();
  const { t, say } = useReader();
  const words = say(header).replace(/ (?=[₽%]$)/, '\u00a0');
  if (!sort || !sorting) return <th class={kind}>{words || <span class="unseen">{t('page.actions')}</span>}</th>;
  const current = sorting.sort === sort.sort ? sorting.direction : null;
  const direction = current ? ({ asc: 'desc', desc: 'asc' } as const)[current] : sort.direction;
  return (
    <th class={kind} aria-sort={current ? `${current}ending` : undefined}>
      <a href={`${link({ sort: sort.sort, direction, page: undefined })}#rows`}>{words}</a>
    </th>
  );
}

/** `name` tells apart the tables of one page: it is their parameter, and the id of their section. */
function Pager({ paging: { page, pages }, name, count }: { paging: Paging; name?: string; count: string }) {
  const link = useLink();
  const { t } = useReader();
  const step = (label: string, to: number) => (
    <a class="button" href={name ? `${link({ [name]: to })}#${name}` : `${link({ page: to })}#rows`}>
      {label}
    </a>
  );
  return (
    <div class="spread">
      <span class="quiet">{count}</span>
      <span class="row">
        {page > 2 && step(t('page.first'), 1)}
        {page > 1 && step(t('page.previous'), page - 1)}
        {page < pages && step(t('page.next'), page + 1)}
        {page < pages - 1 && step(t('page.last'), pages)}
      </span>
    </div>
  );
}

interface TableProps<Row> {
  columns: Column<Row>[];
  rows: readonly Row[];
  sorting?: Sorting;
  paging?: Paging;
  name?: string;
  /** Said in place of a table without rows. */
  none?: string;
  /** Leaves out the count, for a table whose heading gives it. */
  counted?: boolean;
}

export function Table<Row>({ columns, rows, sorting, paging, name, none, counted }: TableProps<Row>) {
  const reader = useReader();
  const { t, say } = reader;
  if (rows.length === 0) return <p class="none">{none ?? t('page.no_rows')}</p>;
  const isPaged = paging !== undefined && paging.pages > 1;
  const count = isPaged
    ? t('page.rows_of', { first: paging.offset + 1, last: paging.offset + rows.length, total: paging.total })
    : t('page.rows', { n: rows.length });
  const labels = columns.map(({ header }) => say(header));
  return (
    <div class="stack">
      {!counted && <small class="count">{count}</small>}
      <div class="scroll" tabIndex={0}>
        <table>
          <thead>
            <tr>
              {columns.map((column) => (
                <Header column={column} sorting={sorting} />
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr>
                {columns.map(({ kind, cell }, index) => (
                  <td class={kind} data-label={labels[index] || undefined}>
                    {cell(row, reader)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {isPaged && <Pager paging={paging} name={name} count={count} />}
    </div>
  );
}
