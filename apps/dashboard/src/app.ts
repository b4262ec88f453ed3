import { message } from '@zamer/messages';
import express, { type Express } from 'express';

import { API_PATH } from './api/limits.ts';
import { apiRoutes } from './api/router.ts';
import { board, BOARD_PATH } from './board.ts';
import { challengeRoutes } from './challenges/routes.tsx';
import { failurePages, NotFound } from './failures.tsx';
import { guards, securityHeaders } from './guards.ts';
import type { DashboardOptions } from './options.ts';
import { orderRoutes } from './orders/routes.tsx';
import { decisionRoutes } from './parts/decision-routes.tsx';
import { partRoutes } from './parts/routes.tsx';
import { fleetRoutes } from './routes/fleet.tsx';
import { proxyRoutes } from './routes/proxies.tsx';
import { runRoutes } from './routes/runs.tsx';
import { uploadRoutes } from './routes/uploads.tsx';
import { settingsRoutes } from './settings/routes.tsx';
import { ASSETS } from './ui/assets.ts';

export function createApp(options: DashboardOptions): Express {
  const app = express().disable('x-powered-by');
  app.use(securityHeaders("style-src 'self'"));
  app.use(API_PATH, apiRoutes(options));
  app.use(guards(options.settings));
  for (const { path, type, body } of Object.values(ASSETS)) {
    app.get(path, (_request, response) => void response.type(type).set('Cache-Control', 'no-cache').send(body));
  }
  return app
    .use(BOARD_PATH, board(options))
    .use(partRoutes(options), decisionRoutes(options), orderRoutes(options), proxyRoutes(options))
    .use(fleetRoutes(options), runRoutes(options), uploadRoutes(options), settingsRoutes(options))
    .use(challengeRoutes(options))
    .use((_request, _response, next) => next(new NotFound(message('failure.no_page'))))
    .use(failurePages(options.log));
}
