import { type ColumnChoices, type ColumnRole, InputError, type ReadingChoices, type ListColumn } from '@zamer/domain';
import type { Text } from '@zamer/messages';

/** Given for a role, it leaves the role unused whatever the headers say. */
export const NO_COLUMN = 'none';

/** In a supplier's list a bare "Цена" is the cost, and there is no own price. */
export type ListSource = 'stock' | 'supplier';

export interface ListOptions extends ReadingChoices {
  source?: ListSource;
  /** The `choices` of this source's last list. Each holds while it fits the file, and no option says otherwise. */
  remembered?: ReadingChoices;
}

/** The option that names each role's column, and its flag on the command line. */
export const ROLE_OPTIONS = {
  number: { option: 'column', flag: '--column' },
  brand: { option: 'brand', flag: '--brand' },
  name: { option: 'partName', flag: '--part-name' },
  cost: { option: 'cost', flag: '--cost' },
  ownPrice: { option: 'ownPrice', flag: '--own-price' },
  stock: { option: 'stock', flag: '--stock' },
  aliases: { option: 'aliases', flag: '--aliases' },
  currency: { option: 'currencyColumn', flag: '--currency-column' },
  leadDays: { option: 'leadDaysColumn', flag: '--lead-days-column' },
  minQuantity: { option: 'minQuantityColumn', flag: '--min-quantity-column' },
} as const satisfies Record<ColumnRole, { option: keyof ColumnChoices; flag: string }>;

export const given = (option: string | undefined) => option?.trim() || undefined;

const fold = (name: string) => name.normalize().trim().toLowerCase();
export const sameName = (one: string, other: string) => fold(one) === fold(other);

/** What the user can choose from. */
export interface Choices {
  columns: ListColumn[];
  /** Whose columns they are. */
  sheet?: string;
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
