import { type FactRole, InputError, type ListColumn } from '@zamer/domain';
import type { Text } from '@zamer/messages';

/** Given for a role, it leaves the role unused whatever the headers say. */
export const NO_COLUMN = 'none';

/** A column is given as a header, a number from 1 or a letter. An empty option counts as not given. */
export interface ListOptions extends Partial<Record<Exclude<FactRole, 'name'>, string>> {
  /** Of the part numbers. */
  column?: string;
  /** Of the parts' names. */
  partName?: string;
  /** A sheet's name, or its number from 1. */
  sheet?: string;
}

/** The option that names each role's column, and its flag on the command line. */
export const ROLE_OPTIONS = {
  brand: { option: 'brand', flag: '--brand' },
  name: { option: 'partName', flag: '--part-name' },
  cost: { option: 'cost', flag: '--cost' },
  ownPrice: { option: 'ownPrice', flag: '--own-price' },
  stock: { option: 'stock', flag: '--stock' },
  aliases: { option: 'aliases', flag: '--aliases' },
} as const satisfies Record<FactRole, { option: keyof ListOptions; flag: string }>;

/** What the user can choose from. */
export interface Choices {
  columns: ListColumn[];
  sheetNames: string[];
}

/** A refusal that another column or sheet can lift. */
export class ChoiceError extends InputError {
  constructor(
    text: Text,
    readonly choices: Choices,
  ) {
    super(text);
  }

  /** Without the advice on flags, for a page that offers the choices itself. */
  get problem(): Text {
    const problem = typeof this.text === 'string' ? undefined : this.text.params?.problem;
    return typeof problem === 'object' ? problem : this.text;
  }
}
