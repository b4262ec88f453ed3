import { readStatus } from '@zamer/fleet';
import { message } from '@zamer/messages';
import { countOutcomes, isUnfinished, listIncidents, listRuns, readIncidentPage } from '@zamer/store';
import { Router } from 'express';

import { NotFound } from '../failures.tsx';
import type { DashboardOptions } from '../options.ts';
import { IncidentPage, IncidentsPage } from './incidents-page.tsx';
import { OverviewPage } from './overview-page.tsx';
import { pageNumber, pageOf, readQuery } from '../query.ts';
import { send } from '../ui/page.tsx';

export function fleetRoutes(options: DashboardOptions): Router {
  const { db } = options;
  const router = Router();

  router.get('/fleet', async (_request, response) => {
    const runs = await listRuns(db);
    const run = runs.find(({ status }) => status === 'running') ?? runs[0] ?? null;
    const [status, outcomes] = await Promise.all([readStatus(options, run), run && countOutcomes(db, run.id)]);
    const others = runs.filter((other) => other !== run && isUnfinished(other));
    send(response, <OverviewPage {...{ run, status, outcomes, others }} />);
  });

  router.get('/incidents', async (request, response) => {
    const { page } = readQuery(request, { page: pageNumber });
    send(response, <IncidentsPage {...pageOf(await listIncidents(db), page)} />);
  });

  router.get('/incidents/:id/advice', async (request, response) => {
    const { id } = request.params;
    const incident = (await listIncidents(db)).find((each) => each.id === id);
    if (!incident) throw new NotFound(message('incident.unknown', { id }));
    send(response, <IncidentPage incident={incident} />);
  });

  router.get('/incidents/:id', async (request, response) => {
    const { id } = request.params;
    const saved = /^\d+$/.test(id) && (await readIncidentPage(db, id));
    if (!saved) throw new NotFound(message('incident.unknown', { id }));
    // The name ends in .txt so that the downloaded copy does not open as a page either.
    if ('download' in request.query) response.attachment(`incident-${id}.html.txt`);
    response.type('text').set('Content-Security-Policy', "default-src 'none'; sandbox").send(saved);
  });

  return router;
}
