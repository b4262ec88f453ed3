import type { ComponentChildren } from 'preact';

import type { Paging } from '../query.ts';
import { useLink } from './page.tsx';
import { figure } from './text.tsx';

export interface Column<Row> {
  header: string;
  cell: (row: Row) => ComponentChildren;
  /** A figure is aligned to the right. Prose wraps, and has a line to itself on a narrow screen. */
  kind?: 'figure' | 'prose';
  /** The column's name in `?sort=`, and the direction that a first click gives. */
  sort?: Sorting;
}

export interface Sorting {
  sort: string;
  direction: 'asc' | 'desc';
}

function Header<Row>({ column: { header, kind, sort }, sorting }: { column: Column<Row>; sorting?: Sorting }) {
  const link = useLink();
  if (!sort || !sorting) return <th class={kind}>{header}</th>;
  const current = sorting.sort === sort.sort ? sorting.direction : null;
  const direction = current ? ({ asc: 'desc', desc: 'asc' } as const)[current] : sort.direction;
  return (
    <th class={kind} aria-sort={current ? `${current}ending` : undefined}>
      <a href={link({ sort: sort.sort, direction, page: undefined })}>{header}</a>
    </th>
  );
}

/** `name` tells apart the tables of one page: it is their parameter, and the id of their section. */
function Pager({ paging: { page, pages, offset, limit, total }, name }: { paging: Paging; name?: string }) {
  const link = useLink();
  const step = (label: string, to: number) => (
    <a class="button" href={name ? `${link({ [name]: to })}#${name}` : link({ page: to })}>
      {label}
    </a>
  );
  return (
    <nav class="spread" aria-label="Pages">
      <span class="quiet">{`${figure(offset + 1)}–${figure(Math.min(offset + limit, total))} of ${figure(total)}`}</span>
      <span class="row">
        {page > 2 && step('First', 1)}
        {page > 1 && step('Previous', page - 1)}
        {page < pages && step('Next', page + 1)}
        {page < pages - 1 && step('Last', pages)}
      </span>
    </nav>
  );
}

interface TableProps<Row> {
  columns: Column<Row>[];
  rows: readonly Row[];
  sorting?: Sorting;
  paging?: Paging;
  name?: string;
}

export function Table<Row>({ columns, rows, sorting, paging, name }: TableProps<Row>) {
  return (
    <div class="stack">
      <div class="scroll">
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
                {columns.map(({ header, kind, cell }) => (
                  <td class={kind} data-label={header}>
                    {cell(row)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {paging && paging.pages > 1 && <Pager paging={paging} name={name} />}
    </div>
  );
}
