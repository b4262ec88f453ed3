import { createBullBoard } from '@bull-board/api';
import { BullMQAdapter } from '@bull-board/api/bullMQAdapter';
import { ExpressAdapter } from '@bull-board/express';
import { InputError, workSchema } from '@zamer/domain';
import type { Queues } from '@zamer/fleet';
import { retriable } from '@zamer/operations';
import type { Database } from '@zamer/store';
import type { Job, Queue } from 'bullmq';
import { type RequestHandler, Router } from 'express';

import { Outage } from '../failures.tsx';
import { securityHeaders } from '../guards.ts';
import type { DashboardOptions } from '../options.ts';
import { REDIS_DOWN, redisAnswers } from './redis-health.ts';

export const BOARD_PATH = '/queues';

const DESCRIPTIONS: Record<keyof Queues, string> = {
  catalog: 'Reads one page of a search',
  validation: "Appraises a part's listings, and again once its cards and reviews are in",
  review: 'Asks the LLM about the listings of one part',
  card: "Reads a listing's own page",
  'proxy-sweep': 'Probes the proxies',
  alerts: 'Sends one alert to one chat, mailbox or webhook',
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

/** Why the job's work may not be tried again, if so. */
async function refusalOf(db: Database, job: Job | undefined): Promise<string | undefined> {
  const work = workSchema.safeParse(job?.data).data;
  try {
    if (work) await retriable(db, work.runId);
    return undefined;
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

/** A person's retry starts the attempts anew, and "Retry all" passes over the jobs that a single retry refuses. */
class Adapter extends BullMQAdapter {
  constructor(
    private readonly db: Database,
    queue: Queue,
    description: string,
  ) {
    super(queue, { description });
  }

  override async getJob(id: string) {
    return this.#guarded(await super.getJob(id));
  }

  override async getJobs(...range: Parameters<BullMQAdapter['getJobs']>) {
    return (await super.getJobs(...range)).map((job) => this.#guarded(job));
  }

  #guarded<J extends Job | undefined>(job: J): J {
    if (!job) return job;
    const retry = job.retry.bind(job);
    job.retry = async (state) => {
      if (!(await refusalOf(this.db, job))) await retry(state, { resetAttemptsMade: true });
    };
    return job;
  }
}

export function board({ db, queues }: DashboardOptions): Router {
  const serverAdapter = new ExpressAdapter().setBasePath(BOARD_PATH);
  createBullBoard({
    serverAdapter,
    queues: Object.entries(queues).map(
      ([name, queue]) => new Adapter(db, queue as Queue, DESCRIPTIONS[name as keyof Queues]),
    ),
    options: {
      uiConfig: {
        boardTitle: 'Zamer queues',
        hideDocsLink: true,
        theme: { light: FONTS, dark: FONTS },
      },
      handlerHooks: {
        async before({ method, route, request }) {
          if (method !== 'get' && !USEFUL_CHANGES.test(route)) return { allow: false, message: REFUSAL };
          if (!route.endsWith('/:jobId/retry')) return { allow: true };
          const { queueName, jobId } = request.params as Record<string, string>;
          const queue = Object.hasOwn(queues, queueName!) ? (queues[queueName as keyof Queues] as Queue) : undefined;
          const refusal = await refusalOf(db, await queue?.getJob(jobId!));
          return { allow: !refusal, message: refusal };
        },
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
