import { sql } from 'kysely';

import type { Database } from '../database.ts';

export const KEY_KEPT_DAYS = 7;

/** Call it within `whileDeciding`, so that two requests with one key cannot both find nothing. */
export async function findKeyedRun(trx: Database, key: string) {
  await sql`delete from idempotency_keys where created_at < now() - ${KEY_KEPT_DAYS}::int * interval '1 day'`.execute(
    trx,
  );
  return trx.selectFrom('idempotencyKeys').select(['runId', 'requestHash']).where('key', '=', key).executeTakeFirst();
}

export async function saveKeyedRun(
  trx: Database,
  keyed: { key: string; requestHash: string; runId: string },
): Promise<void> {
  await trx.insertInto('idempotencyKeys').values(keyed).execute();
}
