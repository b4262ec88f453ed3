import { message } from '@zamer/messages';
import express, { type Express } from 'express';

import { signIn } from './access/sign-in.tsx';
import { API_PATH } from './api/limits.ts';
import { apiRoutes } from './api/router.ts';
import { board, BOARD_PATH } from './fleet/board.ts';
import { challengeRoutes } from './challenges/routes.tsx';
import { failurePages, NotFound } from './failures.tsx';
import { guards, securityHeaders } from './guards.ts';
import type { DashboardOptions } from './options.ts';
import { startingRoutes } from './starting/routes.tsx';
import { decisionRoutes } from './parts/decision-routes.tsx';
import { partRoutes } from './parts/routes.tsx';
import { fleetRoutes } from './fleet/routes.tsx';
import { proxyRoutes } from './proxies/routes.tsx';
import { runRoutes } from './runs/routes.tsx';
import { uploadRoutes } from './uploads/routes.tsx';
import { morningRoutes } from './morning/routes.tsx';
import { viewRoutes } from './parts/saved-views.tsx';
import { markRoutes } from './parts/marks.tsx';
import { sourceRoutes } from './sources/routes.tsx';
import { settingsRoutes } from './settings/routes.tsx';
import { orderRoutes } from './trade/order-routes.tsx';
import { priceRoutes } from './trade/price-routes.tsx';
import { ASSETS } from './ui/assets.ts';
import { watchRoutes } from './watching/routes.tsx';

const AREAS = [
  morningRoutes,
  partRoutes,
  viewRoutes,
  decisionRoutes,
  markRoutes,
  sourceRoutes,
  orderRoutes,
  priceRoutes,
  uploadRoutes,
  startingRoutes,
  watchRoutes,
  runRoutes,
  fleetRoutes,
  proxyRoutes,
  challengeRoutes,
  settingsRoutes,
];

export function createApp(options: DashboardOptions, key: string): Express {
  const app = express().disable('x-powered-by');
  app.use(securityHeaders("style-src 'self'"));
  app.use(API_PATH, apiRoutes(options));
  app.use(guards(options.settings));
  const password = options.settings.DASHBOARD_PASSWORD;
  if (password || !options.keyless) app.use(signIn(key, password));
  for (const { path, type, body } of Object.values(ASSETS)) {
    app.get(path, (_request, response) => void response.type(type).set('Cache-Control', 'no-cache').send(body));
  }
  return app
    .use(BOARD_PATH, board(options))
    .use(AREAS.map((routes) => routes(options)))
    .use((_request, _response, next) => next(new NotFound(message('failure.no_page'))))
    .use(failurePages(options.log));
}
