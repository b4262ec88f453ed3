import { sql } from 'kysely';

import type { Database } from '../database.ts';

export async function readDashboardKey(db: Database): Promise<string> {
  return (await db.selectFrom('dashboardKey').select('key').executeTakeFirstOrThrow()).key;
}

export async function replaceDashboardKey(db: Database): Promise<void> {
  await sql`update dashboard_key set key = default`.execute(db);
}
