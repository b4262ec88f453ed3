import type { ColumnChoices, ColumnRole } from '@zamer/domain';
import type { Layout } from './layout.ts';
import type { Roles } from './roles.ts';
import type { Row } from './sheet.ts';

/** A sheet that is to be read, and how. */
export interface Table {
  name: string;
  rows: Row[];
  layout: Layout;
  roles: Roles;
  /** The titles and remarks around it, which may say what its prices are. */
  notes: string[];
  isFeed?: boolean;
  /** What the user chose, as it is to be remembered. */
  choices?: ColumnChoices;
  /** Remembered choices that do not fit it. */
  lapsed?: { role: ColumnRole; choice: string }[];
}
