/** A database as the first release left it, filled from the sandbox's market. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

import { cardUrl, readPage, searchUrl } from '@zamer/avito';
import type { RunSettings } from '@zamer/domain';
import type { Market } from '@zamer/sandbox';
import { MIGRATIONS_FOLDER } from '@zamer/store';
import type pg from 'pg';

const MIGRATIONS = ['0001_tables.sql', '0002_tallies.sql', '0003_turns.sql', '0004_carried_cards.sql'];

/** Each of these numbers is real on the market, and the rest of the run copies them. */
export const REAL_NUMBERS = 400;

/** The sandbox scatters its ids over 15 digits, so copies this far apart are unlikely to meet. If they do, the insert fails. */
const ID_STEP = 100_000_000_000;

const inSnakeCase = (row: object) =>
  Object.fromEntries(
    Object.entries(row).map(([name, value]) => [name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`), value]),
  );

function rowsOf(market: Market, { baseUrl, search }: RunSettings) {
  const load = (url: string) =>
    readPage({ html: market.respond(url.slice(baseUrl.length)).body, status: 200, url }, new Date());
  const time = new Date(Date.now() - 2 * 86_400_000);
  const rows = { run_articulums: [] as object[], catalog_listings: [] as object[], cards: [] as object[] };
  for (let position = 1; position <= REAL_NUMBERS; position++) {
    const articulum = String(51_110_000_000 + position);
    const page = load(searchUrl({ ...search, baseUrl, query: articulum, page: 1 }));
    if (page.kind !== 'catalog') throw new Error(`The search for ${articulum} gave ${page.kind}`);
    const answer = market.answer(articulum);
    const tries = { runId: 1, claim: 1, attempts: 0, misses: 0 };
    const counts = {
      nextPage: 2,
      found: page.listings.length,
      unverifiedOffers: 0,
      fallenCounters: 0,
      appeared: 0,
      gone: [],
    };
    const cells = { Note: 'BMW, стеллаж 4' };
    rows.run_articulums.push({
      ...answer,
      ...tries,
      ...counts,
      position,
      articulum,
      spelling: articulum,
      cells,
      searchRunId: 1,
      outcome: 'priced',
      finishedAt: time,
    });
    for (const [index, snippet] of page.listings.entries()) {
      const keep = answer.cardIds.includes(snippet.itemId);
      const verdict = {
        keep,
        verified: keep,
        wantsCard: keep,
        pieces: 1,
        unitPrice: snippet.price,
        sellerKey: `id:${snippet.sellerId}`,
      };
      const why = keep
        ? { basis: { itemId: snippet.itemId, ...verdict } }
        : { stage: 'mechanical', reason: 'used', evidence: 'б/у' };
      rows.catalog_listings.push({
        ...snippet,
        ...verdict,
        ...why,
        runId: 1,
        position,
        rank: index + 1,
        snippetPrice: snippet.price,
        appeared: false,
      });
      const read = keep ? load(cardUrl(baseUrl, snippet)) : null;
      if (read?.kind === 'card')
        rows.cards.push({
          ...read.card,
          ...tries,
          path: snippet.path,
          loose: false,
          status: 'success',
          processedAt: time,
          createdAt: time,
        });
    }
  }
  return { rows, time };
}

/** One finished run of `size` numbers. */
export async function fillFirstRelease(
  sql: pg.Pool,
  market: Market,
  settings: RunSettings,
  size: number,
): Promise<void> {
  await sql.query(
    'create table schema_migrations (name text primary key, applied_at timestamptz not null default now())',
  );
  for (const name of MIGRATIONS) {
    await sql.query(readFileSync(join(MIGRATIONS_FOLDER, name), 'utf8'));
    await sql.query('insert into schema_migrations values ($1)', [name]);
  }
  const { rows, time } = rowsOf(market, settings);
  await sql.query(
    `insert into runs (kind, name, settings, list_hash, columns, foreground, token_budget, created_at)
     values ('full', 'large', $1, '', '["Note"]', false, 0, $2)`,
    [settings, time],
  );
  await sql.query(`insert into articulums select n, n from generate_series(51110000001, ${51_110_000_000 + size}) n`);
  const number = `(articulum::bigint + copy * ${REAL_NUMBERS})::text`;
  const moved: Record<string, string> = {
    position: `position + copy * ${REAL_NUMBERS}`,
    item_id: `item_id + copy * ${ID_STEP}`,
    articulum: number,
    spelling: number,
  };
  for (const [table, real] of Object.entries(rows)) {
    const { fields } = await sql.query(`select * from ${table} limit 0`);
    await sql.query(
      `insert into ${table} select ${fields.map(({ name }) => moved[name] ?? name).join()}
       from generate_series(0, ${size / REAL_NUMBERS - 1}) copy, jsonb_populate_recordset(null::${table}, $1) order by copy`,
      [JSON.stringify(real.map(inSnakeCase))],
    );
  }
  await sql.query('vacuum analyze');
}
