import type pg from 'pg';

/** The sandbox scatters its ids over 15 digits, so copies this far apart are unlikely to meet. If they do, the insert fails. */
const ID_STEP = 100_000_000_000;

/** Copies a finished run's articulums, listings and cards until it is `times` as long. Measuring them all would take hours. */
export async function multiplyRun(sql: pg.Pool, runId: string, length: number, times: number): Promise<void> {
  const position = `position + copy * ${length}`;
  const number = `(articulum::bigint + copy * ${length})::text`;
  const itemId = `item_id + copy * ${ID_STEP}`;
  const copies = (table: string) => `from ${table}, generate_series(1, ${times - 1}) copy where run_id = ${runId}`;

  async function copy(table: string, changed: Record<string, string>): Promise<void> {
    const { fields } = await sql.query(`select * from ${table} limit 0`);
    const values = fields.map(({ name }) => changed[name] ?? name);
    await sql.query(`insert into ${table} select ${values.join(', ')} ${copies(table)}`);
  }

  await sql.query(`insert into articulums select ${number}, ${number} ${copies('run_articulums')}`);
  await copy('run_articulums', { position, articulum: number, spelling: number });
  await copy('catalog_listings', { position, item_id: itemId, repeat_of: `repeat_of + copy * ${ID_STEP}` });
  await copy('cards', { item_id: itemId });
  await sql.query('vacuum analyze');
}
