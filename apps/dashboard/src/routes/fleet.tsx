import { readStatus } from '@zamer/fleet';
import {
  blockExits,
  countOutcomes,
  isUnfinished,
  listExits,
  listIncidents,
  listRuns,
  readIncidentPage,
  unblockExits,
} from '@zamer/store';
import { Router } from 'express';

import { NotFound } from '../failures.tsx';
import type { DashboardOptions } from '../options.ts';
import { IncidentsPage } from '../pages/incidents.tsx';
import { OverviewPage } from '../pages/overview.tsx';
import { PROXY_STATES, ProxiesPage } from '../pages/proxies.tsx';
import { oneOf, pageNumber, pageOf, readQuery, searchText } from '../query.ts';
import { redisAnswers } from '../redis-health.ts';
import { addressOf, send } from '../ui/page.tsx';

const EXIT_ACTIONS = { block: blockExits, unblock: unblockExits };

export function fleetRoutes({ db, settings, queues }: DashboardOptions): Router {
  const router = Router();

  router.get(['/', '/fleet'], async (_request, response) => {
    const runs = await listRuns(db);
    const run = runs.find(({ status }) => status === 'running') ?? runs[0] ?? null;
    const [status, outcomes, redisUp] = await Promise.all([
      readStatus(db, settings, run),
      run && countOutcomes(db, run.id),
      redisAnswers(queues),
    ]);
    const others = runs.filter((other) => other !== run && isUnfinished(other));
    send(response, <OverviewPage {...{ run, status, outcomes, others, redisUp }} />);
  });

  router.get('/proxies', async (request, response) => {
    const {
      page,
      state,
      q = '',
    } = readQuery(request, { page: pageNumber, state: oneOf(PROXY_STATES).optional(), q: searchText });
    const [exits, { pool }] = await Promise.all([listExits(db), readStatus(db, settings, null)]);
    const matching = exits.filter(
      (exit) => (!state || exit.state === state) && exit.address.toLowerCase().includes(q.toLowerCase()),
    );
    send(response, <ProxiesPage {...{ exits, pool, state, q }} {...pageOf(matching, page)} />);
  });

  for (const [name, act] of Object.entries(EXIT_ACTIONS)) {
    router.post(`/proxies/:id/${name}`, async (request, response) => {
      const { id } = request.params;
      if (!/^\d{1,18}$/.test(id)) throw new NotFound(`There is no proxy ${id}.`);
      await act(db, [id]);
      response.redirect(303, `/proxies${addressOf(request).search}`);
    });
  }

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
