/** The preview's fields for a list's sheet, columns and encoding. A field that a form does not have stays as it was. */
import type { ColumnChoices } from '@zamer/domain';
import { type ListOptions, ROLE_OPTIONS } from '@zamer/files';

const COLUMN_OPTIONS = Object.values(ROLE_OPTIONS).map(({ option }) => option);

type ValueOf = (name: string) => string | null;

/** No sheet has a colon in its name. */
export const fieldName = (option: string, sheet?: string) => (sheet === undefined ? option : `${option}:${sheet}`);

function picked<Name extends string>(
  names: readonly Name[],
  valueOf: ValueOf,
  before: Partial<Record<Name, string>> = {},
) {
  const given = names.map((name) => [name, valueOf(name)?.trim().slice(0, 200) ?? before[name]] as const);
  return Object.fromEntries(given.filter(([, value]) => value)) as Partial<Record<Name, string>>;
}

export const optionsOf = (valueOf: ValueOf, before?: ListOptions): ListOptions =>
  picked(['sheet', 'encoding', ...COLUMN_OPTIONS], valueOf, before);

export function sheetOptionsOf(form: URLSearchParams, { forSheet: before = {} }: ListOptions): ListOptions {
  const named = [...form.keys()].flatMap((name) => /^column:(.+)/s.exec(name)?.[1] ?? []);
  const earlier = new Map<string, ColumnChoices>(Object.entries(before));
  const sheets = [...new Set([...earlier.keys(), ...named])]
    .map(
      (sheet) =>
        [sheet, picked(COLUMN_OPTIONS, (name) => form.get(fieldName(name, sheet)), earlier.get(sheet))] as const,
    )
    .filter(([, choices]) => Object.keys(choices).length > 0);
  return sheets.length > 0 ? { forSheet: Object.fromEntries(sheets) } : {};
}
