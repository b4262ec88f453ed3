import { FACT_ROLES, type ColumnRole, type ListColumn, type ListSheet } from '@zamer/domain';
import { COLUMN_ROLES, NO_COLUMN, ROLE_OPTIONS } from '@zamer/files';

import type { Draft } from './drafts.ts';
import type { Reader } from '../reader.ts';
import { useReader } from '../ui/context.ts';
import { Field, Select } from '../ui/forms.tsx';
import { type Column, Table } from '../ui/table.tsx';

export const roleLabel = (t: Reader['t'], role: ColumnRole) => t('preview.role', { role });

const columnLabel = ({ letter, header, example }: ListColumn) => `${letter}: ${(header || example).slice(0, 40)}`;

/** A header is found on every sheet, wherever it stands there. A letter is the same place on each. */
function valueOf(column: ListColumn, all: readonly ListColumn[]): string {
  const fold = (header: string) => header.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
  const isUnique = all.filter(({ header }) => fold(header) === fold(column.header)).length === 1;
  return isUnique && /\p{L}{3}/u.test(column.header) && column.header.length < 100 ? column.header : column.letter;
}

interface FormProps {
  draft: Draft;
  columns: readonly ListColumn[];
  sheetNames: readonly string[];
  roles: readonly ColumnRole[];
  /** What Zamer chose by itself. */
  recognised?: ListSheet['recognised'];
  /** The form that starts the list, if the page has one. The picks are then sent with it. */
  form?: string;
}

export function ColumnsForm({ draft: { id, options }, columns, sheetNames, roles, recognised = {}, form }: FormProps) {
  const { t } = useReader();
  const choices = columns.map((column) => [valueOf(column, columns), columnLabel(column)] as const);
  const field = (role: ColumnRole) => {
    const name = role === 'number' ? 'column' : ROLE_OPTIONS[role].option;
    const chosen = options[name] ?? '';
    const found = !chosen && recognised[role];
    const listed = [
      ['', found ? t('preview.found', { column: columnLabel(found) }) : t('preview.auto')] as const,
      ...(role === 'number' ? [] : [[NO_COLUMN, t('preview.unused')] as const]),
      ...choices,
    ];
    const kept = listed.some(([value]) => value === chosen) ? [] : [[chosen, chosen] as const];
    return (
      <Field label={roleLabel(t, role)}>
        <Select name={name} form={form} chosen={chosen} options={[...listed, ...kept]} />
      </Field>
    );
  };
  const fields = (
    <>
      {sheetNames.length > 1 && (
        <Field label={t('preview.sheet')}>
          <Select
            name="sheet"
            form={form}
            chosen={options.sheet}
            options={[['', t('preview.everySheet')], ...sheetNames.map((name) => [name, name] as const)]}
          />
        </Field>
      )}
      {columns.length > 0 && roles.map(field)}
    </>
  );
  if (form) return <div class="row fields">{fields}</div>;
  return (
    <form class="row fields" method="post" action={`/upload/${id}/column`}>
      {fields}
      <button>{t('preview.readAgain')}</button>
    </form>
  );
}

/** One question for each role that some sheet leaves open. */
export function Questions({ sheets }: { sheets: readonly ListSheet[] }) {
  const { t } = useReader();
  return (
    <>
      {FACT_ROLES.map((role) => {
        const candidates = new Set(sheets.flatMap(({ ambiguous }) => ambiguous[role] ?? []).map(columnLabel));
        const asked = { role: t('list.role', { role }), columns: [...candidates].join('; ') };
        return candidates.size > 0 && <p class="notice">{t('preview.ambiguous', asked)}</p>;
      })}
    </>
  );
}

export function SheetTable({ sheets }: { sheets: readonly ListSheet[] }) {
  const { t, figure } = useReader();
  const columns: Column<ListSheet>[] = [
    { header: t('preview.sheet'), cell: ({ name }) => name },
    { header: t('preview.accepted'), kind: 'figure', cell: ({ entries }) => figure(entries) },
    ...COLUMN_ROLES.filter((role) => sheets.some(({ recognised }) => recognised[role])).map(
      (role): Column<ListSheet> => ({
        header: roleLabel(t, role),
        cell: ({ recognised: { [role]: column } }) => (column ? columnLabel(column) : '—'),
      }),
    ),
  ];
  return <Table columns={columns} rows={sheets} counted />;
}
