import { type ColumnRole, FACT_ROLES, type ListSheet, type PartList } from '@zamer/domain';
import { message, type Text } from '@zamer/messages';
import { roleName } from './facts.ts';
import { ROLE_OPTIONS } from './options.ts';
import { describeColumns } from './sheet-choice.ts';

export const COLUMN_ROLES: readonly ColumnRole[] = ['number', ...FACT_ROLES];

/** The part of `leftOut` that is about whole sheets and tables. */
export const sheetsLeftOut = ({ leftOut }: Pick<PartList, 'leftOut'>): Text[] =>
  leftOut.filter((text) => typeof text !== 'string' && ['list.sheetLeftOut', 'list.tableLeftOut'].includes(text.code));

function recognisedIn({ recognised }: ListSheet): Text {
  const columns = COLUMN_ROLES.flatMap((role): Text[] => {
    const { letter = '', header = '' } = recognised[role] ?? {};
    const column = header ? `${letter} "${header}"` : letter;
    return letter ? [message('list.roleIn', { role: roleName(role), column })] : [];
  });
  return columns.reduce((first, second) => message('list.both', { first, second }));
}

/** For a terminal: the columns that were recognised, those to choose among, and the sheets that were not read. */
export function describeReading(list: PartList): Text[] {
  const isNamed = list.sheetNames.length > 1;
  const questions = new Map<string, Text>();
  const lines = list.sheets.flatMap((sheet): Text[] => {
    for (const role of FACT_ROLES) {
      const columns = sheet.ambiguous[role];
      if (!columns) continue;
      const asked = { role: roleName(role), option: ROLE_OPTIONS[role].flag, columns: describeColumns(columns) };
      const kind = [role, ...columns.map(({ header }) => header)].join();
      if (!questions.has(kind)) questions.set(kind, message('list.ambiguous', asked));
    }
    const columns = recognisedIn(sheet);
    if (isNamed) return [message('list.recognisedOn', { sheet: sheet.name, n: sheet.entries, columns })];
    return sheet.columns.length > 1 ? [message('list.recognised', { columns })] : [];
  });
  return [...lines, ...questions.values(), ...sheetsLeftOut(list)];
}
