import { OUTCOMES } from '@zamer/domain';
import { CONTENT_TYPES, LANGUAGES, REPORT_FORMATS, writeReport } from '@zamer/files';
import { readStatus } from '@zamer/fleet';
import { actionsOf, cancel, pause, resume, retry, RUN_ACTIONS, type RunAction } from '@zamer/operations';
import {
  countLooseItems,
  countOutcomes,
  findRun,
  findSummaries,
  listLooseItems,
  listRuns,
  listSchedules,
  partAt,
  readArticulum,
  readHistory,
  readReport,
  type Run,
} from '@zamer/store';
import { Router } from 'express';

import { NotFound } from '../failures.tsx';
import type { DashboardOptions } from '../options.ts';
import { ArticulumPage } from '../pages/articulum.tsx';
import { ItemsPage } from '../pages/items.tsx';
import { RunPage } from '../pages/run.tsx';
import { RunsPage } from '../pages/runs.tsx';
import { amount, count, oneOf, PAGE_SIZE, pageNumber, pageOf, pagingOf, readQuery, searchText } from '../query.ts';
import { redisAnswers } from '../redis-health.ts';
import { send } from '../ui/page.tsx';

const ITEMS_ON_RUN_PAGE = 20;

const SUMMARY_ORDERS = [
  'position',
  'articulum',
  'offers',
  'sellers',
  'minPrice',
  'medianPrice',
  'viewsTotal',
  'viewsPerDay',
] as const;

const FILTERS = {
  outcome: oneOf(OUTCOMES).optional(),
  incomplete: oneOf(['on']).optional(),
  minOffers: count.optional(),
  minPrice: amount.optional(),
};

const TABLE = {
  ...FILTERS,
  q: searchText,
  sort: oneOf(SUMMARY_ORDERS).default('position'),
  direction: oneOf(['asc', 'desc']).default('asc'),
  page: pageNumber,
};

const REPORT = {
  ...FILTERS,
  maxPrice: amount.optional(),
  format: oneOf(REPORT_FORMATS).default('xlsx'),
  lang: oneOf(LANGUAGES).default('en'),
  summaryOnly: oneOf(['on']).optional(),
};

export function runRoutes(options: DashboardOptions): Router {
  const { db, queues } = options;
  const router = Router();

  async function runOf(id: string): Promise<Run> {
    const run = await findRun(db, id);
    if (!run) throw new NotFound(`There is no run ${id}. It may have been pruned.`);
    return run;
  }

  const actions: Record<RunAction, (run: Run) => Promise<unknown>> = {
    pause: ({ id }) => pause(db, id),
    resume: ({ id }) => resume(options, id),
    retry: ({ id }) => retry(db, id),
    cancel: ({ id }) => cancel(db, id),
  };

  router.get('/runs', async (request, response) => {
    const { page } = readQuery(request, { page: pageNumber });
    const [runs, schedules] = await Promise.all([listRuns(db), listSchedules(db)]);
    send(response, <RunsPage schedules={schedules} {...pageOf(runs, page)} />);
  });

  router.get('/runs/:id', async (request, response) => {
    const run = await runOf(request.params.id);
    const view = readQuery(request, TABLE);
    const query = {
      ...view,
      incomplete: view.incomplete === 'on',
      search: view.q,
      bounds: [
        { measure: 'offers' as const, atLeast: view.minOffers || undefined },
        { measure: 'minPrice' as const, atLeast: view.minPrice },
      ],
      order: view.sort,
      descending: view.direction === 'desc',
    };
    const find = (page: number) =>
      findSummaries(db, run, { ...query, offset: (page - 1) * PAGE_SIZE, limit: PAGE_SIZE });
    const [found, outcomes, total, first, status, redisUp] = await Promise.all([
      find(view.page),
      countOutcomes(db, run.id),
      countLooseItems(db, run.id),
      listLooseItems(db, run, 0, ITEMS_ON_RUN_PAGE),
      readStatus(options, run),
      run.status !== 'running' || redisAnswers(queues),
    ]);
    const paging = pagingOf(found.total, view.page);
    const { summaries } = paging.page === view.page ? found : await find(paging.page);
    send(
      response,
      <RunPage {...{ run, status, redisUp, outcomes, view, summaries, paging }} items={{ first, total }} />,
    );
  });

  for (const action of RUN_ACTIONS) {
    router.post(`/runs/:id/${action}`, async (request, response) => {
      const run = await runOf(request.params.id);
      // A second click, or a page that is out of date, changes nothing and shows the run as it is now.
      if (actionsOf(run).includes(action)) await actions[action](run);
      response.redirect(303, 'overview' in request.query ? '/' : `/runs/${run.id}`);
    });
  }

  router.get('/runs/:id/report', async (request, response) => {
    const run = await runOf(request.params.id);
    const { format, outcome, incomplete, summaryOnly, ...options } = readQuery(request, REPORT);
    response.attachment(`zamer-run-${run.id}.${format}`).set('Content-Type', CONTENT_TYPES[format]);
    await writeReport(readReport(db, run, options.lang), format, response, {
      ...options,
      outcomes: outcome && [outcome],
      incomplete: incomplete && true,
      summaryOnly: summaryOnly === 'on',
    });
    response.end();
  });

  router.get('/runs/:id/items', async (request, response) => {
    const run = await runOf(request.params.id);
    const paging = pagingOf(await countLooseItems(db, run.id), readQuery(request, { page: pageNumber }).page);
    const items = await listLooseItems(db, run, paging.offset, paging.limit);
    send(response, <ItemsPage {...{ run, items, paging }} />);
  });

  router.get('/runs/:id/articulums/:position', async (request, response) => {
    const run = await runOf(request.params.id);
    const { position } = request.params;
    const articulum = /^\d{1,9}$/.test(position) && (await readArticulum(db, run, Number(position)));
    if (!articulum) throw new NotFound(`Run ${run.id} has no row ${position}.`);
    const pages = readQuery(request, { kept: pageNumber, rejected: pageNumber, history: pageNumber });
    const history = (await readHistory(db, (await partAt(db, run.id, articulum.position))!)).toReversed();
    send(response, <ArticulumPage {...{ run, articulum, history, pages }} />);
  });

  return router;
}
