import type { Variables } from '@zamer/domain';
import { sql } from 'kysely';

import { type Database, json, transact } from '../database.ts';

export interface SavedSettings {
  variables: Variables;
  revision: string;
}

export function readSavedSettings(db: Database): Promise<SavedSettings> {
  return db.selectFrom('savedSettings').select(['variables', 'revision']).executeTakeFirstOrThrow();
}

/** Cheap enough to ask every few seconds, where a vocabulary is not. */
export async function readSettingsRevision(db: Database): Promise<string> {
  return (await db.selectFrom('savedSettings').select('revision').executeTakeFirstOrThrow()).revision;
}

/** Under the row's lock, so that two people who save at once both keep their changes. Nothing is saved if `change` throws. */
export function changeSavedSettings(db: Database, change: (saved: Variables) => Variables): Promise<Variables> {
  return transact(db, async (trx) => {
    const saved = await trx.selectFrom('savedSettings').select('variables').forUpdate().executeTakeFirstOrThrow();
    const variables = change(saved.variables);
    await trx
      .updateTable('savedSettings')
      .set({ variables: json(variables), revision: sql`gen_random_uuid()` })
      .execute();
    return variables;
  });
}
