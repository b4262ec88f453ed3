import { InputError } from '@zamer/domain';
import { message } from '@zamer/messages';
import * as store from '@zamer/store';
import type { Database, SavedView } from '@zamer/store';

export const MOST_VIEW_NAME_LENGTH = 60;

/** It takes the place of a view with the same name. */
export async function keepView(db: Database, { name, address }: SavedView): Promise<void> {
  if (!name || name.length > MOST_VIEW_NAME_LENGTH)
    throw new InputError(message('views.bad_name', { most: MOST_VIEW_NAME_LENGTH }));
  await store.saveView(db, { name, address });
}

export const forgetView = (db: Database, name: string): Promise<void> => store.deleteView(db, name);
