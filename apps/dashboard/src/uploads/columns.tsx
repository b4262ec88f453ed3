import { FACT_ROLES, type ColumnRole, type ListColumn, type ListSheet } from '@zamer/domain';
import { COLUMN_ROLES, ENCODINGS, NO_COLUMN, ROLE_OPTIONS } from '@zamer/files';

import type { Draft } from './drafts.ts';
import type { Reader } from '../reader.ts';
import { useReader } from '../ui/context.ts';
import { Field, Select } from '../ui/forms.tsx';
import { type Column, Table } from '../ui/table.tsx';
import { fieldName } from './picks.ts';

export const roleLabel = (t: Reader['t'], role: ColumnRole) => t('preview.role', { role });

const columnLabel = ({ letter, header, example }: ListColumn) => `${letter}: ${(header || example).slice(0, 40)}`;

/** A header is found on every sheet, wherever it stands there. A letter is the same place on each. */
function valueOf(column: ListColumn, all: readonly ListColumn[]): string {
  const fold = (header: string) => header.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
  const isUnique = all.filter(({ header }) => fold(header) === fold(column.header)).length === 1;
  return isUnique && /\p{L}{3}/u.test(column.header) && column.header.length < 100 ? column.header : column.letter;
}

type SheetColumns = Pick<ListSheet, 'name' | 'columns'> & Partial<ListSheet>;

/** Beyond these, only the sheets that need an answer get fields of their own. */
const MOST_SHEETS = 30;

interface FieldsProps {
  draft: Draft;
  columns: readonly ListColumn[];
  roles: readonly ColumnRole[];
  /** What Zamer chose by itself. */
  recognised?: ListSheet['recognised'];
  /** The form that starts the list, if the page has one. The picks are then sent with it. */
  form?: string;
  /** Without one, the picks are for every sheet. */
  sheet?: string;
}

function RoleFields({ draft: { options, supplier }, columns, roles, recognised = {}, form, sheet }: FieldsProps) {
  const { t } = useReader();
  const picks = sheet === undefined ? options : options.forSheet?.[sheet];
  const choices = columns.map((column) => [valueOf(column, columns), columnLabel(column)] as const);
  const field = (role: ColumnRole) => {
    const { option } = ROLE_OPTIONS[role];
    const chosen = picks?.[option] ?? '';
    const found = !chosen && recognised[role];
    const listed = [
      ['', found ? t('preview.found', { column: columnLabel(found) }) : t('preview.auto')] as const,
      ...(role === 'number' ? [] : [[NO_COLUMN, t('preview.unused')] as const]),
      ...choices,
    ];
    const kept = listed.some(([value]) => value === chosen) ? [] : [[chosen, chosen] as const];
    return (
      <Field label={roleLabel(t, role)}>
        <Select name={fieldName(option, sheet)} form={form} chosen={chosen} options={[...listed, ...kept]} />
      </Field>
    );
  };
  return <>{columns.length > 0 && roles.filter((role) => !supplier || role !== 'ownPrice').map(field)}</>;
}

interface FormProps extends Omit<FieldsProps, 'sheet'> {
  sheetNames: readonly string[];
  /** Those that get fields of their own. */
  sheets?: readonly SheetColumns[];
}

export function ColumnsForm({ sheetNames, sheets = [], ...props }: FormProps) {
  const { t } = useReader();
  const { draft, form } = props;
  const { options } = draft;
  const isOpen = ({ name, ambiguous }: SheetColumns) =>
    !ambiguous || Object.keys(ambiguous).length > 0 || options.forSheet?.[name] !== undefined;
  // A sheet of several tables is listed for each.
  const distinct = sheets.filter(({ name }, at) => sheets.findIndex((other) => other.name === name) === at);
  const shown = (distinct.length > MOST_SHEETS ? distinct.filter(isOpen) : distinct).slice(0, MOST_SHEETS);
  const fields = (
    <>
      <div class="row fields">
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
        <RoleFields {...props} />
        {sheetNames.length === 0 && !draft.typed && (
          <Field label={t('preview.encoding')}>
            <Select
              name="encoding"
              form={form}
              chosen={options.encoding}
              options={[
                ['', t('preview.usualEncoding')],
                ...ENCODINGS.map((name) => [name, name.toUpperCase()] as const),
              ]}
            />
          </Field>
        )}
      </div>
      {shown.map((sheet) => (
        <details class="more" open={isOpen(sheet)}>
          <summary>{t('preview.onSheet', { sheet: sheet.name })}</summary>
          <div class="row fields">
            <RoleFields
              {...{ draft, form }}
              sheet={sheet.name}
              columns={sheet.columns}
              recognised={sheet.recognised}
              roles={COLUMN_ROLES}
            />
          </div>
        </details>
      ))}
    </>
  );
  if (form) return fields;
  return (
    <form method="post" action={`/upload/${draft.id}/column`}>
      {fields}
      <p>
        <button>{t('preview.readAgain')}</button>
      </p>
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
