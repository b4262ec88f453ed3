import type { Database } from '../database.ts';

/** A table of the dashboard, with its filters and order, under the dealer's name for it. */
export interface SavedView {
  name: string;
  address: string;
}

export const listViews = (db: Database): Promise<SavedView[]> =>
  db.selectFrom('savedViews').selectAll().orderBy('name').execute();

export async function saveView(db: Database, view: SavedView): Promise<void> {
  await db
    .insertInto('savedViews')
    .values(view)
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ address: view.address }))
    .execute();
}

export async function deleteView(db: Database, name: string): Promise<void> {
  await db.deleteFrom('savedViews').where('name', '=', name).execute();
}
