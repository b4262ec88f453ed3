import express, { type Express } from 'express';

import { board, BOARD_PATH } from './board.ts';
import { guards, securityHeaders } from './guards.ts';
import type { DashboardOptions } from './options.ts';

export function createApp(options: DashboardOptions): Express {
  return express()
    .disable('x-powered-by')
    .use(securityHeaders("style-src 'self'"), guards(options.settings))
    .use(BOARD_PATH, board(options.queues))
    .get('/', (_request, response) => response.redirect(BOARD_PATH));
}
