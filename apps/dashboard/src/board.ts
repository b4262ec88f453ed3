import { createBullBoard } from '@bull-board/api';
import { BullMQAdapter } from '@bull-board/api/bullMQAdapter';
import { ExpressAdapter } from '@bull-board/express';
import type { Queues } from '@zamer/fleet';
import { type RequestHandler, Router } from 'express';

import { Outage } from './failures.tsx';
import { securityHeaders } from './guards.ts';
import { REDIS_DOWN, redisAnswers } from './redis-health.ts';

export const BOARD_PATH = '/queues';

const DESCRIPTIONS: Record<keyof Queues, string> = {
  catalog: 'Searches: one job for each articulum',
  validation: "Judges a search's listings, and settles an articulum once its cards are read",
  card: "Reads a listing's own page",
  'proxy-sweep': 'Probes the proxies',
};

/** Jobs mirror rows in Postgres. Adding, editing or throttling them here would be undone, or stall the fleet unexplained. */
const USEFUL_CHANGES = /\/(retry|promote|clean|resume)(\/:queueStatus)?$/;

const REFUSAL =
  'Zamer makes its jobs from the database, so they can only be retried, promoted or cleaned here. Start, pause and cancel work on the Runs page.';

const FONTS = { 'font-sans': 'system-ui, sans-serif', 'font-mono': 'ui-monospace, monospace' };

const WAY_BACK = `<a href="/" style="position: fixed; right: 16px; bottom: 16px; z-index: 9; padding: 8px 14px; border-radius: 7px;
  background: #1d4ed8; color: #fff; font: 500 14px system-ui, sans-serif; text-decoration: none">← Back to Zamer</a>`;

/** Bull Board has no option to drop its link to Google Fonts, and hides a host's own links in a menu. */
const adapt = (html: string) => html.replace(/<link href="https:[^>]*>/g, '').replace('</body>', `${WAY_BACK}</body>`);

const adaptPage: RequestHandler = (_request, response, next) => {
  const render = response.render.bind(response);
  response.render = (view: string, locals?: object) =>
    render(view, locals, (error: Error | null, html) => (error ? next(error) : response.send(adapt(html))));
  next();
};

export function board(queues: Queues): Router {
  const serverAdapter = new ExpressAdapter().setBasePath(BOARD_PATH);
  createBullBoard({
    serverAdapter,
    queues: Object.entries(queues).map(
      ([name, queue]) => new BullMQAdapter(queue, { description: DESCRIPTIONS[name as keyof Queues] }),
    ),
    options: {
      uiConfig: {
        boardTitle: 'Zamer queues',
        hideDocsLink: true,
        theme: { light: FONTS, dark: FONTS },
      },
      handlerHooks: {
        before: ({ method, route }) => ({ allow: method === 'get' || USEFUL_CHANGES.test(route), message: REFUSAL }),
      },
    },
  });
  return Router()
    .get(['/', '/queue/*rest'], async (_request, _response, next) => {
      if (!(await redisAnswers(queues))) throw new Outage(REDIS_DOWN);
      next();
    })
    .use(securityHeaders("style-src 'self' 'unsafe-inline'"), adaptPage, serverAdapter.getRouter());
}
