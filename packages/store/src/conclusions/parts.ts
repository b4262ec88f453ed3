import {
  CERTAINTIES,
  type Certainty,
  type Figures,
  type MeasuredOutcome,
  NO_FIGURES,
  normaliseArticulum,
  type PartReport,
  type PartSummary,
  regionOf,
  type Report,
  type RunKind,
  spellingsOf,
} from '@zamer/domain';
import type { Language } from '@zamer/messages';
import { sql } from 'kysely';

import { readClock } from '../clock.ts';
import { type Database, json } from '../database.ts';
import { readColumnSets } from './known-parts.ts';
import { streamDetailed } from './listings.ts';
import { certaintyRank, type Sheet, sift, type SummaryQuery } from './sifting.ts';
import { readRows, summaryOf, type SummaryRow, type Window } from './summaries.ts';

interface PartRow extends SummaryRow {
  number: string;
  brandKey: string;
  columnSetId: string;
  changedAt: Date;
  baseUrl: string;
}

type ColumnSets = ReadonlyMap<string, string[]>;

/** Of a part aliased `p`. A subquery, so that a table which is sorted by the figures alone reads nothing but `parts`. */
const ofItsRow = (column: string) => sql`(
  select ${sql.raw(column)} from appraisals a join run_articulums w using (run_id, position) where a.id = p.appraisal_id
)`;

function sheetOfParts(sets: ColumnSets): Sheet {
  const places = (header: string) =>
    Object.fromEntries(
      [...sets].flatMap(([id, headers]) => (headers.includes(header) ? [[id, headers.indexOf(header)]] : [])),
    );
  return {
    rows: sql`
      select id as key, id as part_id, listed_at as position, listed_in as list, appraisal_id, number, brand_key, spelling, cells,
        column_set_id, facts, outcome, figures, incomplete_reason, changed_at, null as failure_reason, null as failure_detail,
        ${ofItsRow('w.state')}, ${ofItsRow('w.search_ids::text[]')}, ${ofItsRow('w.found')}, ${ofItsRow('w.stated_total')},
        (select settings ->> 'baseUrl' from runs where id = ${ofItsRow('a.run_id')}) as base_url
      from parts p where appraisal_id is not null`,
    cell: (header) => sql`(cells ->> (${json(places(header))} ->> column_set_id::text)::int)`,
    asOf: null,
  };
}

function partOf(row: PartRow, sets: ColumnSets, lang: Language): PartSummary {
  const { partId, number, brandKey, changedAt } = row;
  const columns = sets.get(row.columnSetId) ?? [];
  return { ...summaryOf(row, lang), partId, number, brandKey, columns, changedAt: changedAt.toISOString() };
}

/** A page of the parts' current states, and how many match in all. */
export async function findParts(db: Database, query: SummaryQuery & Window, lang: Language = 'en') {
  const sets = await readColumnSets(db);
  const sheet = sheetOfParts(sets);
  const { keys, total } = await sift(db, sheet, query);
  return { parts: (await readRows<PartRow>(db, sheet, keys)).map((row) => partOf(row, sets, lang)), total };
}

/** The headers of the dealer's lists that some measured part has, the latest list's first. */
export async function readPartColumns(db: Database): Promise<string[]> {
  const { rows } = await sql<{ headers: string[] }>`
    select headers from column_sets c
      join (select column_set_id, max(listed_in) as latest from parts where appraisal_id is not null group by 1) p on column_set_id = c.id
    order by latest desc
  `.execute(db);
  return [...new Set(rows.flatMap(({ headers }) => headers))];
}

/** The measured parts that a number names: as it is written, or else with or without the Mercedes `A`, or else as a superseded number. */
export async function lookUpParts(db: Database, spelling: string): Promise<string[]> {
  const number = normaliseArticulum(spelling);
  const measured = db.selectFrom('parts').select(['id', 'number']).where('appraisalId', 'is not', null).orderBy('id');
  const alike = await measured.where('number', 'in', spellingsOf(number)).execute();
  const exact = alike.filter((part) => part.number === number);
  if (alike.length > 0) return (exact.length > 0 ? exact : alike).map(({ id }) => id);
  const aliased = await measured
    .select('facts')
    .where(sql<boolean>`facts ? 'aliases'`)
    .execute();
  const isAlias = (alias: string) => spellingsOf(number).includes(normaliseArticulum(alias));
  return aliased.filter(({ facts }) => facts.aliases?.some(isAlias)).map(({ id }) => id);
}

async function* streamParts(db: Database, ids: readonly string[], lang: Language, summaryOnly: boolean) {
  const sets = await readColumnSets(db);
  const read = (trx: Database, keys: string[]) => readRows<PartRow>(trx, sheetOfParts(sets), keys);
  for await (const [row, details] of streamDetailed(db, ids, read, { lang, summaryOnly }))
    yield { ...partOf(row, sets, lang), ...details };
}

/** Current states with their listings. A part that is not measured is left out. */
export async function readParts(db: Database, ids: readonly string[], lang: Language = 'en'): Promise<PartReport[]> {
  const parts = [];
  for await (const part of streamParts(db, ids, lang, false)) parts.push(part);
  return parts;
}

/** The current states that match, as a report in any format. It belongs to no run, and its id says so. */
export async function readPartsReport(
  db: Database,
  query: SummaryQuery,
  lang: Language,
  minOffers: number,
): Promise<Report> {
  const columns = await readPartColumns(db);
  const { keys } = await sift(db, sheetOfParts(await readColumnSets(db)), query);
  const { rows } = await sql<{ regions: string | null; demo: boolean }>`
    select string_agg(distinct figures ->> 'region', ', ') as regions,
      exists (select from runs where settings -> 'demo' = 'true') as demo from parts
  `.execute(db);
  const createdAt = (await readClock(db)).toISOString();
  return {
    run: {
      id: 'parts',
      kind: 'full',
      name: '',
      status: 'finished',
      createdAt,
      finishedAt: createdAt,
      columns,
      minOffers,
      leftOut: [],
      region: rows[0]?.regions ?? '',
      demo: rows[0]?.demo ?? false,
    },
    async *articulums(options) {
      const parts = streamParts(db, keys, lang, options?.summaryOnly ?? false);
      for await (const { partId: _, number: __, brandKey: ___, changedAt: ____, columns: own, ...part } of parts)
        yield { ...part, cells: columns.map((header) => part.cells[own.indexOf(header)] ?? '') };
    },
    async *items() {},
  };
}

/** A part as it stood after one observation. */
export interface HistoryPoint extends Figures {
  runId: string;
  position: number;
  runKind: RunKind;
  outcome: MeasuredOutcome;
  /** In the scope of the current state, and so comparable with it. */
  comparable: boolean;
}

/** Oldest first, one point for each time that the part was observed, with the latest verdicts on it. */
export async function readHistory(db: Database, partId: string): Promise<HistoryPoint[]> {
  const { rows } = await sql<Omit<HistoryPoint, keyof Figures> & { figures: Partial<Figures>; scope: string }>`
    select distinct on (observed_at) run_id, position, kind as run_kind, a.outcome, a.figures, scope,
      scope = (select scope from appraisals where id = (select appraisal_id from parts where id = a.part_id)) as comparable
    from appraisals a join runs r on r.id = run_id
    where part_id = ${partId} and adopted and figures -> 'observedAgain' = 'true' and (revised or not exists (
      select from appraisals b
      where b.run_id = a.run_id and b.position = a.position and b.revised and b.figures -> 'observedAgain' = 'true'
    ))
    order by observed_at, run_id desc, revised desc
  `.execute(db);
  return rows.map(({ figures, scope, ...point }) => ({ ...NO_FIGURES, ...figures, ...point, region: regionOf(scope) }));
}

/** How many parts are measured, and how many of those have yet to take in a correction or a new cost. */
export async function countParts(db: Database): Promise<{ measured: number; stale: number }> {
  const { rows } = await sql<{ measured: number; stale: number }>`
    select count(appraisal_id)::int as measured, count(*) filter (where stale)::int as stale from parts
  `.execute(db);
  return rows[0]!;
}

const FEW_UNREAD = sql<boolean>`outcome = 'too_few' and figures ? 'unverifiedOffers'`;

/** The numbers of the parts with too few offers whose cards are not all read. */
export async function findFewUnread(db: Database): Promise<string[]> {
  const rows = await db.selectFrom('parts').select('number').distinct().where(FEW_UNREAD).orderBy('number').execute();
  return rows.map(({ number }) => number);
}

export async function countCertainties(db: Database) {
  const { rows } = await sql<{ rank: number; n: number; withCost: number; fewUnread: number }>`
    select ${certaintyRank({ asOf: null })} as rank, count(*)::int as n, count(facts -> 'cost')::int as with_cost,
      count(*) filter (where ${FEW_UNREAD})::int as few_unread
    from parts where appraisal_id is not null group by 1
  `.execute(db);
  const counts = CERTAINTIES.map((certainty, rank) => [certainty, rows.find((row) => row.rank === rank)?.n ?? 0]);
  const total = (name: 'withCost' | 'fewUnread') => rows.reduce((sum, row) => sum + row[name], 0);
  return {
    ...(Object.fromEntries(counts) as Record<Certainty, number>),
    withCost: total('withCost'),
    fewUnread: total('fewUnread'),
  };
}
