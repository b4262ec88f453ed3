import type pg from 'pg';

/** The sandbox scatters its ids over 15 digits, so copies this far apart are unlikely to meet. If they do, the insert fails. */
const ITEM_STEP = 100_000_000_000;
/** Above every id that the one measured run has used. */
const ROW_STEP = 100_000;

const item = (column: string) => `${column} + copy * ${ITEM_STEP}`;
const row = (column: string) => `${column} + copy * ${ROW_STEP}`;
const hash = (column: string) => `md5(${column}::text || copy)::uuid`;
const rows = (column: string) => `array(select ${row('id')} from unnest(${column}) id)`;

/** A JSON array of listings, with the ids in each moved on. */
function listings(column: string, moves: Record<string, typeof item>): string {
  const pairs = Object.entries(moves).map(([key, move]) => `'${key}', (${move(`(one ->> '${key}')::bigint`)})::text`);
  return `(select coalesce(jsonb_agg(one || jsonb_strip_nulls(jsonb_build_object(${pairs.join(', ')})) order by n), '[]')
    from jsonb_array_elements(${column}) with ordinality e(one, n))`;
}

/** Copies all that a database's one finished run has stored, until it is `times` as long. Measuring it all would take hours. */
export async function multiplyRun(sql: pg.Pool, length: number, times: number): Promise<void> {
  const position = (column: string) => `${column} + copy * ${length}`;
  const number = (column: string) => `(${column}::bigint + copy * ${length})::text`;

  async function copy(table: string, moves: Record<string, (column: string) => string>): Promise<void> {
    const { fields } = await sql.query(`select * from ${table} limit 0`);
    const values = fields.map(({ name }) => moves[name]?.(`t.${name}`) ?? `t.${name}`);
    await sql.query(
      `insert into ${table} overriding system value select ${values.join(', ')} from ${table} t, generate_series(1, ${times - 1}) copy`,
    );
    if (moves.id === row)
      await sql.query(`select setval(pg_get_serial_sequence('${table}', 'id'), max(id)) from ${table}`);
  }

  await copy('parts', { id: row, number, spelling: number, listed_at: position });
  await copy('source_lines', { position, part_id: row, spelling: number });
  await copy('states', { part_id: row, appraisal_id: row });
  await copy('searches', { id: row, number });
  await copy('search_pages', { search_id: row, snippets: (column) => listings(column, { itemId: item }) });
  await copy('card_contents', { id: row });
  await copy('readings', { id: row, item_id: item, content_id: row });
  await copy('run_cards', { item_id: item, reading_id: row });
  await copy('run_articulums', { position, part_id: row, articulum: number, spelling: number, search_ids: rows });
  await copy('judgement_sets', {
    id: hash,
    judgements: (column) => listings(column, { itemId: item, repeatOf: item }),
  });
  await copy('appraisals', {
    judgement_set_id: hash,
    id: row,
    position,
    part_id: row,
    reading_ids: rows,
    verdicts: (column) => listings(column, { itemId: item, readingId: row }),
  });
  await copy('current_listings', { part_id: row, item_id: item });
  await sql.query('vacuum analyze');
}
