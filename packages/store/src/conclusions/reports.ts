import { type ArticulumReport, normaliseArticulum, type Report, type RunReport, spellingsOf } from '@zamer/domain';
import { type Language, render } from '@zamer/messages';

import type { Database } from '../database.ts';
import type { Run } from '../work/runs.ts';
import { streamDetailed } from './listings.ts';
import { streamLooseItems } from './loose-items.ts';
import { sift, type SummaryQuery } from './sifting.ts';
import { readRows, tableOfRun, summaryOf } from './summaries.ts';

async function* articulums(db: Database, run: Run, keys: readonly string[], lang: Language, summaryOnly: boolean) {
  const { baseUrl } = run.settings;
  const read = async (trx: Database, some: string[]) =>
    (await readRows(trx, tableOfRun(run), some)).map((row) => ({ ...row, baseUrl }));
  for await (const [row, details] of streamDetailed(db, keys, read, { lang, summaryOnly }))
    yield { ...summaryOf(row, lang), ...details };
}

function runReportOf(run: Run, lang: Language): RunReport {
  const { id, kind, name, status, createdAt, columns, region, settings } = run;
  const leftOut = run.leftOut.map((text) => render(text, lang));
  return {
    id,
    kind,
    name,
    status,
    createdAt,
    finishedAt: run.finishedAt?.toISOString() ?? null,
    columns,
    region,
    leftOut,
    minOffers: settings.minOffers,
    demo: settings.demo,
  };
}

/** With a `query`, only the rows that match, in its order. Cards that were asked for by id belong to no row, and so match no filter. */
export function readReport(db: Database, run: Run, lang: Language = 'en', query?: SummaryQuery): Report {
  const { order: _, descending: __, ...filters } = query ?? {};
  const isFiltered = Object.values(filters).some((value) => (Array.isArray(value) ? value.length > 0 : value));
  return {
    run: runReportOf(run, lang),
    async *articulums(options) {
      const { keys } = await sift(db, tableOfRun(run), query ?? {});
      yield* articulums(db, run, keys, lang, options?.summaryOnly ?? false);
    },
    async *items() {
      if (!isFiltered) yield* streamLooseItems(db, run);
    },
  };
}

export async function readArticulum(
  db: Database,
  run: Run,
  position: number,
  lang: Language = 'en',
): Promise<ArticulumReport | null> {
  for await (const report of articulums(db, run, [String(position)], lang, false)) return report;
  return null;
}

export interface RowPlace {
  runId: string;
  position: number;
  partId: string;
}

/** Where a number stands in a run, or in any, the newest run first. */
export function findRows(db: Database, spelling: string, runId?: string, brandKey?: string): Promise<RowPlace[]> {
  const number = normaliseArticulum(spelling);
  return db
    .selectFrom('runArticulums')
    .select(['runId', 'position', 'partId'])
    .where('partId', 'in', (eb) =>
      eb
        .selectFrom('parts')
        .select('id')
        .where('number', 'in', spellingsOf(number))
        .$if(brandKey !== undefined, (parts) => parts.where('brandKey', '=', brandKey!)),
    )
    .$if(runId !== undefined, (rows) => rows.where('runId', '=', runId!))
    .orderBy('runId', 'desc')
    .orderBy((eb) => eb('articulum', '<>', number))
    .orderBy('position')
    .execute();
}

export async function partAt(db: Database, runId: string, position: number): Promise<string | undefined> {
  const row = await db
    .selectFrom('runArticulums')
    .select('partId')
    .where('runId', '=', runId)
    .where('position', '=', position)
    .executeTakeFirst();
  return row?.partId;
}
