import type { ColumnChoices } from '@zamer/domain';
import { type Command, InvalidArgumentError, Option } from 'commander';

const COLUMN_FLAGS = Object.entries({
  column: "the list's column of numbers: a header, a number or a letter",
  brand: 'the column of brands, or none',
  cost: 'the column of what you pay, or none',
  'own-price': 'the column of what you ask, or none',
  stock: 'the column of how many there are, or none',
  'part-name': "the column of the parts' names, or none",
  aliases: 'the column of superseded numbers, or none',
  'currency-column': "the column of the costs' currencies, or none",
  'lead-days-column': 'the column of lead times, or none',
  'min-quantity-column': 'the column of least quantities, or none',
});

/** The option may be repeated. No sheet has a colon in its name. */
function sheetChoices(text: string, earlier: Record<string, ColumnChoices> = {}): Record<string, ColumnChoices> {
  const [, sheet = '', flag, column] = /^([^:]+): *(?:--)?([a-z-]+) *=(.+)$/.exec(text) ?? [];
  const flags = COLUMN_FLAGS.map(([name]) => name);
  if (!flag || !flags.includes(flag)) {
    throw new InvalidArgumentError(
      `Give a sheet, a meaning and a column, such as BMW:cost=D. The meanings are ${flags.join(', ')}.`,
    );
  }
  return { ...earlier, [sheet]: { ...earlier[sheet], [new Option(`--${flag}`).attributeName()]: column } };
}

/** The options of every command that reads a list. */
export function listing(command: Command): Command {
  for (const [flag, description] of COLUMN_FLAGS) command.option(`--${flag} <column>`, description);
  return command
    .option('--sheet <name>', 'only this sheet of a workbook')
    .option(
      '--for-sheet <sheet:meaning=column>',
      'a column on one sheet, such as BMW:cost=D; may be repeated',
      sheetChoices,
    )
    .option('--encoding <name>', 'of text that is neither Unicode nor Windows-1251, such as cp866');
}
