import type { WorkerStatus } from '@zamer/domain';

import { type Database, fromNow, NOW } from './database.ts';

/** Says that a process is alive, and how many jobs of each role it takes. Admission sizes the backlog by this. */
export async function announceWorker(
  db: Database,
  holder: string,
  roles: { role: string; slots: number }[],
  forMs: number,
) {
  await db
    .insertInto('workers')
    .values(roles.map((role) => ({ ...role, holder, expiresAt: fromNow(forMs) })))
    .onConflict((conflict) => conflict.columns(['holder', 'role']).doUpdateSet({ expiresAt: fromNow(forMs) }))
    .execute();
}

export async function retireWorker(db: Database, holder: string): Promise<void> {
  await db.deleteFrom('workers').where('holder', '=', holder).execute();
  await db.deleteFrom('leases').where('holder', '=', holder).execute();
}

export async function listWorkers(db: Database): Promise<WorkerStatus[]> {
  const rows = await db
    .selectFrom('workers')
    .select(['holder', 'role', 'slots', 'startedAt'])
    .where('expiresAt', '>', NOW)
    .orderBy('role')
    .orderBy('holder')
    .execute();
  return rows.map((row) => ({ ...row, startedAt: row.startedAt.toISOString() }));
}
