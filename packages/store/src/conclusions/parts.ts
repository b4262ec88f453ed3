import {
  type Figures,
  NO_FIGURES,
  type PartMark,
  normaliseArticulum,
  type PartReport,
  type PartSummary,
  type Report,
  spellingsOf,
} from '@zamer/domain';
import type { Language } from '@zamer/messages';
import { sql } from 'kysely';

import { readClock } from '../clock.ts';
import { type Database, json } from '../database.ts';
import { readColumnSets } from '../dealer/lines.ts';
import { streamDetailed } from './listings.ts';
import { readOverview } from './overview.ts';
import { type SummaryTable, sift, type SummaryQuery } from './sifting.ts';
import { readRows, summaryOf, type SummaryRow, type Window } from './summaries.ts';

interface PartRow extends SummaryRow {
  number: string;
  brandKey: string;
  columnSetId: string;
  mark: PartMark | null;
  changedAt: Date;
  baseUrl: string;
}

type ColumnSets = ReadonlyMap<string, string[]>;

/** Of a state aliased `s`. A subquery, so that a table which is sorted by the figures alone reads no run. */
const ofItsRow = (column: string) => sql`(
  select ${sql.raw(column)} from appraisals a join run_articulums w using (run_id, position) where a.id = s.appraisal_id
)`;

/** `measured` parts have a state; `known` ones may only be in a source; `ever` measured ones may be pruned or removed since. */
export type Among = 'measured' | 'known' | 'ever';

/** A bare number that waits in a run has nothing to show yet. */
const IS_KNOWN = sql<boolean>`(appraisal_id is not null or listed and (criteria_id is null or facts - 'brand' <> '{}'))`;

const AMONG = {
  measured: sql`appraisal_id is not null and not removed`,
  known: sql`${IS_KNOWN} and not removed`,
  ever: sql`s.part_id is not null`,
};

/** With `region`, a part that is measured there has that state, and not the one that is shown. */
function tableOfParts(sets: ColumnSets, among: Among = 'measured', region?: string): SummaryTable {
  const places = (header: string) =>
    Object.fromEntries(
      [...sets].flatMap(([id, headers]) => (headers.includes(header) ? [[id, headers.indexOf(header)]] : [])),
    );
  const state = region
    ? sql`s.region = (
        select region from states where part_id = p.id order by appraisal_id is null, region <> ${region}, not shown limit 1
      )`
    : sql`shown`;
  const unlessRemoved = (value: string) =>
    sql.raw(among === 'ever' ? `case when not removed then ${value} end` : value);
  return {
    rows: sql`
      select id as key, id as part_id, greatest(listed_at, 1) as position, listed_in as list, ${unlessRemoved('appraisal_id')} as appraisal_id,
        number, brand_key, spelling, cells, column_set_id, facts, mark, coalesce(${unlessRemoved('outcome')}, 'pending') as outcome,
        ${unlessRemoved('figures')} as figures, incomplete_reason, greatest(p.changed_at, s.changed_at) as changed_at,
        null as failure_reason, null as failure_detail, coalesce(${ofItsRow('w.state')}, 'NEW') as state,
        coalesce(${ofItsRow('w.search_ids::text[]')}, '{}') as search_ids, coalesce(${ofItsRow('w.found')}, 0) as found,
        ${ofItsRow('w.stated_total')}, (select settings ->> 'baseUrl' from runs where id = ${ofItsRow('a.run_id')}) as base_url
      from parts p left join states s on s.part_id = p.id and ${state} where ${AMONG[among]}`,
    cell: (header) => sql`(cells ->> (${json(places(header))} ->> column_set_id::text)::int)`,
    asOf: null,
  };
}

function partOf(row: PartRow, sets: ColumnSets, lang: Language): PartSummary {
  const { partId, number, brandKey, mark, changedAt } = row;
  const columns = sets.get(row.columnSetId) ?? [];
  return { ...summaryOf(row, lang), partId, number, brandKey, columns, mark, changedAt: changedAt.toISOString() };
}

/** A page of the parts' current states, and how many match in all. */
export async function findParts(db: Database, query: SummaryQuery & Window & { among?: Among }, lang: Language = 'en') {
  const sets = await readColumnSets(db);
  const table = tableOfParts(sets, query.among);
  const { keys, total } = await sift(db, table, query);
  return { parts: (await readRows<PartRow>(db, table, keys)).map((row) => partOf(row, sets, lang)), total };
}

/** In the order of `ids`. */
export async function readPartSummaries(db: Database, ids: readonly string[], lang: Language): Promise<PartSummary[]> {
  const sets = await readColumnSets(db);
  return (await readRows<PartRow>(db, tableOfParts(sets), ids)).map((row) => partOf(row, sets, lang));
}

/** The parts, measured or in a source, that a number names: as it is written, or else with or without the Mercedes `A`, or else as a superseded number. */
export async function lookUpParts(db: Database, spelling: string): Promise<string[]> {
  const number = normaliseArticulum(spelling);
  const measured = db.selectFrom('currentParts').select(['id', 'number']).where(IS_KNOWN).orderBy('id');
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

async function* streamParts(
  db: Database,
  ids: readonly string[],
  lang: Language,
  summaryOnly: boolean,
  region?: string,
) {
  const sets = await readColumnSets(db);
  const read = (trx: Database, keys: string[]) => readRows<PartRow>(trx, tableOfParts(sets, 'known', region), keys);
  for await (const [row, details] of streamDetailed(db, ids, read, { lang, summaryOnly }))
    yield { ...partOf(row, sets, lang), ...details };
}

/** Current states with their listings. A part that is neither measured nor in a source is left out. */
export async function readParts(
  db: Database,
  ids: readonly string[],
  lang: Language = 'en',
  region?: string,
): Promise<PartReport[]> {
  const parts = [];
  for await (const part of streamParts(db, ids, lang, false, region)) parts.push(part);
  return parts;
}

/** The current states that match, as a report in any format. It belongs to no run, and its id says so. */
export async function readPartsReport(
  db: Database,
  query: SummaryQuery,
  lang: Language,
  minOffers: number,
): Promise<Report> {
  const { columns } = await readOverview(db);
  const { keys } = await sift(db, tableOfParts(await readColumnSets(db)), query);
  const { rows } = await sql<{ regions: string | null; demo: boolean }>`
    select string_agg(distinct region, ', ') as regions,
      exists (select from runs where settings -> 'demo' = 'true') as demo
    from current_parts where appraisal_id is not null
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
      for await (const {
        partId: _,
        number: __,
        brandKey: ___,
        changedAt: ____,
        mark: _____,
        columns: own,
        ...part
      } of parts)
        yield { ...part, cells: columns.map((header) => part.cells[own.indexOf(header)] ?? '') };
    },
    async *items() {},
  };
}

export const FEW_UNREAD = sql<boolean>`outcome = 'too_few' and figures ? 'unverifiedOffers'`;

/** The numbers of the parts with too few offers whose cards are not all read. */
export async function findFewUnread(db: Database): Promise<string[]> {
  const rows = await db
    .selectFrom('currentParts')
    .select('number')
    .distinct()
    .where(FEW_UNREAD)
    .orderBy('number')
    .execute();
  return rows.map(({ number }) => number);
}

export interface RegionalPrice {
  region: string;
  marketPrice: number | null;
  rivals: number;
  measuredAt: string;
}

/** A part's market in each region where it is measured. */
export async function readRegionalPrices(db: Database, partId: string): Promise<RegionalPrice[]> {
  const { rows } = await sql<{ region: string; figures: Partial<Figures> }>`
    select region, figures from states where part_id = ${partId} and appraisal_id is not null order by not shown, region
  `.execute(db);
  return rows.map(({ region, figures }) => {
    const { marketPrice, rivals, measuredAt } = { ...NO_FIGURES, ...figures };
    return { region, marketPrice, rivals, measuredAt: measuredAt! };
  });
}

/** When this installation was last filled from a backup. */
export async function readRestoredAt(db: Database): Promise<Date | null> {
  return (await db.selectFrom('installation').select('restoredAt').executeTakeFirstOrThrow()).restoredAt;
}
