import { readStatus } from '@zamer/fleet';
import { countOutcomes, isUnfinished, listIncidents, listRuns, readIncidentPage } from '@zamer/store';
import { Router } from 'express';

import { NotFound } from '../failures.tsx';
import type { DashboardOptions } from '../options.ts';
import { IncidentsPage } from '../pages/incidents.tsx';
import { OverviewPage } from '../pages/overview.tsx';
import { pageNumber, pageOf, readQuery } from '../query.ts';
import { redisAnswers } from '../redis-health.ts';
import { send } from '../ui/page.tsx';

export function fleetRoutes(options: DashboardOptions): Router {
  const { db, queues } = options;
  const router = Router();

  router.get(['/', '/fleet'], async (_request, response) => {
    const runs = await listRuns(db);
    const run = runs.find(({ status }) => status === 'running') ?? runs[0] ?? null;
    const [status, outcomes, redisUp] = await Promise.all([
      readStatus(options, run),
      run && countOutcomes(db, run.id),
      redisAnswers(queues),
    ]);
    const others = runs.filter((other) => other !== run && isUnfinished(other));
    send(response, <OverviewPage {...{ run, status, outcomes, others, redisUp }} />);
  });

  router.get('/incidents', async (request, response) => {
    const { page } = readQuery(request, { page: pageNumber });
    send(response, <IncidentsPage {...pageOf(await listIncidents(db), page)} />);
  });

  router.get('/incidents/:id', async (request, response) => {
    const { id } = request.params;
    const saved = /^\d+$/.test(id) && (await readIncidentPage(db, id));
    if (!saved) throw new NotFound(`There is no incident ${id}. Only the latest ones are kept.`);
    // The name ends in .txt so that the downloaded copy does not open as a page either.
    if ('download' in request.query) response.attachment(`incident-${id}.html.txt`);
    response.type('text').set('Content-Security-Policy', "default-src 'none'; sandbox").send(saved);
  });

  return router;
}
