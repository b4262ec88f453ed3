import { message } from '@zamer/messages';
import { json, type RequestHandler, Router } from 'express';
import { rateLimit } from 'express-rate-limit';
import { z } from 'zod';

import { isSameSecret } from '../guards.ts';
import type { DashboardOptions } from '../options.ts';
import { type Endpoint, endpoint } from './endpoint.ts';
import { ApiError, errorAnswers } from './errors.ts';
import { API_LIMITS } from './limits.ts';
import { openApiDocument } from './openapi.ts';
import { partEndpoints } from './parts.ts';
import { runEndpoints } from './runs.ts';
import { sourceEndpoints } from './sources.ts';
import { startingEndpoints } from './starting.ts';
import { tradeEndpoints } from './trade.ts';

const ENDPOINTS: Endpoint[] = [
  ...startingEndpoints,
  ...runEndpoints,
  ...partEndpoints,
  ...tradeEndpoints,
  ...sourceEndpoints,
  endpoint(
    {
      id: 'getOpenApi',
      method: 'get',
      path: '/openapi.json',
      summary: 'This document',
      answers: { 200: { about: 'OpenAPI 3.1', schema: z.looseObject({ openapi: z.string() }) } },
    },
    () => Promise.resolve(openApiDocument(ENDPOINTS)),
  ),
];

/** The token is read at each request, since the Settings page can change it. */
function tokenGuard({ settings }: DashboardOptions): RequestHandler {
  return (request, response, next) => {
    response.set('Cache-Control', 'no-store');
    if (!settings.API_TOKEN) throw new ApiError('api_off', message('api.off'));
    const [, given = ''] = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '') ?? [];
    if (isSameSecret(given, settings.API_TOKEN)) return next();
    response.set('WWW-Authenticate', 'Bearer realm="Zamer"');
    throw new ApiError('unauthorized', message('api.unauthorized'));
  };
}

/** There is one token, and so one count. It comes after the guard, or a stranger could use up the owner's share. */
const limited = (limit: number) =>
  rateLimit({
    windowMs: 60_000,
    limit,
    keyGenerator: () => 'token',
    standardHeaders: true,
    legacyHeaders: false,
    handler: (_request, _response, next) => next(new ApiError('rate_limited', message('api.rateLimited', { limit }))),
  });

/**
 * It stands before the dashboard's own guards and answers every path below it, so the token opens nothing else, and the
 * password does not open this. A browser never sends the token by itself, so no other site can borrow it.
 */
export function apiRoutes(options: DashboardOptions): Router {
  const router = Router().use(
    tokenGuard(options),
    limited(API_LIMITS.requestsAMinute),
    json({ limit: API_LIMITS.jsonBytes }),
  );
  const limitStarts = limited(API_LIMITS.startsAMinute);
  for (const path of new Set(ENDPOINTS.map((each) => each.path))) {
    const route = router.route(path.replace(/\{(\w+)\}/g, ':$1'));
    const served = ENDPOINTS.filter((each) => each.path === path);
    for (const each of served) {
      route[each.method](...(each.starts ? [limitStarts] : []), (request, response) =>
        each.handle(options, request, response),
      );
    }
    const methods = served.map(({ method }) => method.toUpperCase()).join(', ');
    route.all((_request, response) => {
      response.set('Allow', methods);
      throw new ApiError('method_not_allowed', message('api.method', { methods }));
    });
  }
  return router
    .use((_request, _response, next) => next(new ApiError('not_found', message('api.noPath'))))
    .use(errorAnswers(options.log));
}
