import { InputError } from '@zamer/domain';
import { readStatus } from '@zamer/fleet';
import { message } from '@zamer/messages';
import {
  actionsOf,
  cancel,
  isWatching,
  historyOf,
  pause,
  resume,
  retry,
  RUN_ACTIONS,
  type RunAction,
} from '@zamer/operations';
import {
  countLooseItems,
  countOutcomes,
  findRun,
  findSummaries,
  listLooseItems,
  listRuns,
  partAt,
  readArticulum,
  readParts,
  readReport,
  type Run,
} from '@zamer/store';
import { type Request, Router } from 'express';

import { Conflict, NotFound } from '../failures.tsx';
import type { DashboardOptions } from '../options.ts';
import { ItemsPage } from './items-page.tsx';
import { ownHeadersOf, RunPage } from './run-page.tsx';
import { RunsPage } from './list-page.tsx';
import { partPath } from '../parts/columns.tsx';
import { sendReport } from '../parts/download.ts';
import { RunRowPage } from '../parts/part-page.tsx';
import { DETAIL_PAGES } from '../parts/routes.tsx';
import { LIST_ORDER, readView, type View } from '../parts/view.ts';
import { findPage, PAGE_SIZE, pageNumber, pageOf, pagingOf, readQuery } from '../query.ts';
import { send } from '../ui/page.tsx';
import { finish, languageOf } from '../visit.ts';

const ITEMS_ON_RUN_PAGE = 20;

export function runRoutes(options: DashboardOptions): Router {
  const { db } = options;
  const router = Router();

  async function runOf(id: string): Promise<Run> {
    const run = await findRun(db, id);
    if (!run) throw new NotFound(message('run.unknown', { run: id }));
    return run;
  }

  /** A mark belongs to a part's present, and no run has it. */
  function readRunView(request: Request, run: Run): View {
    const view = readView(request, ownHeadersOf(run), LIST_ORDER);
    return { ...view, query: { ...view.query, mark: undefined } };
  }

  const actions: Record<RunAction, (id: string) => Promise<unknown>> = {
    pause: (id) => pause(db, id),
    resume: (id) => resume(options, id),
    retry: (id) => retry(db, id),
    cancel: (id) => cancel(db, id),
  };

  router.get('/runs', async (request, response) => {
    const { page } = readQuery(request, { page: pageNumber });
    send(response, <RunsPage {...pageOf(await listRuns(db), page)} />);
  });

  router.get('/runs/:id', async (request, response) => {
    const run = await runOf(request.params.id);
    const view = readRunView(request, run);
    const [{ summaries, paging }, outcomes, total, first, status] = await Promise.all([
      findPage(view.page, (offset) =>
        findSummaries(db, run, { ...view.query, offset, limit: PAGE_SIZE }, languageOf(request)),
      ),
      countOutcomes(db, run.id),
      countLooseItems(db, run.id),
      listLooseItems(db, run, 0, ITEMS_ON_RUN_PAGE),
      readStatus(options, run),
    ]);
    const offersWatching = run.id === '1' && run.kind === 'full' && !(await isWatching(options));
    send(
      response,
      <RunPage {...{ offersWatching, run, status, outcomes, view, summaries, paging }} items={{ first, total }} />,
    );
  });

  for (const action of RUN_ACTIONS) {
    router.post(`/runs/:id/${action}`, async (request, response) => {
      const run = await runOf(request.params.id);
      // A second click, or a page that is out of date, changes nothing and says how the run stands.
      const applies = actionsOf(run).includes(action);
      try {
        if (applies) await actions[action](run.id);
      } catch (error) {
        throw error instanceof InputError ? new Conflict(error.text) : error;
      }
      const status = applies && action === 'retry' ? 'retried' : (await runOf(run.id)).status;
      finish(
        response,
        'overview' in request.query ? '/' : `/runs/${run.id}`,
        message('run.now', { run: run.id, status }),
      );
    });
  }

  router.get('/runs/:id/report', async (request, response) => {
    const run = await runOf(request.params.id);
    const view = readRunView(request, run);
    await sendReport(response, `zamer-run-${run.id}`, view, run.total, (lang) => readReport(db, run, lang, view.query));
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
    const row = /^\d{1,9}$/.test(position) && (await readArticulum(db, run, Number(position), languageOf(request)));
    if (!row) throw new NotFound(message('run.no_row', { run: run.id, position }));
    const partId = (await partAt(db, run.id, row.position))!;
    const [history, [part]] = await Promise.all([historyOf(db, partId), readParts(db, [partId])]);
    const pages = readQuery(request, DETAIL_PAGES);
    send(response, <RunRowPage {...{ run, row, history, pages }} current={part && partPath(part)} />);
  });

  return router;
}
