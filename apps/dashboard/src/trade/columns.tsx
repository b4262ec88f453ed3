import type { NamedPart } from '@zamer/domain';
import { message, type Text } from '@zamer/messages';
import type { ComponentChildren } from 'preact';

import { useOnward, useReader, withQuery } from '../ui/context.ts';
import type { Column } from '../ui/table.tsx';

export function PartName({ part: { articulum, brand, name } }: { part: NamedPart }) {
  const path = withQuery(`/parts/${encodeURIComponent(articulum)}`, { brand: brand ?? undefined });
  return (
    <>
      <a href={useOnward()(path, 'rows')}>
        <b>{articulum}</b>
      </a>
      <small>{[brand, name].filter(Boolean).join(' · ')}</small>
    </>
  );
}

export const partColumn = <Row extends NamedPart>(more?: (row: Row) => ComponentChildren): Column<Row> => ({
  header: message('order.column.number'),
  kind: 'prose',
  cell: (row) => (
    <>
      <PartName part={row} />
      {more?.(row)}
    </>
  ),
});

export const numberColumn = <Row,>(header: Text, value: (row: Row) => number | null): Column<Row> => ({
  header,
  kind: 'figure',
  cell: (row, { figure }) => figure(value(row)),
});

export function Margin({ of }: { of: number | null }) {
  return <span class={of !== null && of <= 0 ? 'caution' : undefined}>{useReader().figure(of && Math.round(of))}</span>;
}
