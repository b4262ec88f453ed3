import { sql } from 'kysely';

import { type Database, LOCKS } from '../database.ts';

/** Marks a run as waited for by this process. The mark is a lock, so it goes the moment that the process dies. */
export function attendRun(db: Database, id: string): Promise<() => Promise<void>> {
  return new Promise((resolve, reject) => {
    // The connection is the pool's, so that DATABASE_POOL_SIZE bounds the whole process.
    const attendance: Promise<void> = db
      .connection()
      .execute(async (connection) => {
        await sql`select pg_advisory_lock_shared(${LOCKS.attendance}, ${id})`.execute(connection);
        await new Promise<void>((leave) =>
          resolve(() => {
            leave();
            return attendance;
          }),
        );
        await sql`select pg_advisory_unlock_shared(${LOCKS.attendance}, ${id})`.execute(connection);
      })
      .catch(reject);
  });
}

export async function isAttended(db: Database, id: string): Promise<boolean> {
  const { rows } = await sql`select 1 where not pg_try_advisory_xact_lock(${LOCKS.attendance}, ${id})`.execute(db);
  return rows.length > 0;
}

/** The command that waited for the run has given its results, so repeating that command starts a new one. */
export async function concludeRun(db: Database, id: string): Promise<void> {
  await db.updateTable('runs').set({ foreground: false }).where('id', '=', id).execute();
}
