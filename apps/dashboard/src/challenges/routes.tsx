import { messageOf, WINDOW_LIMITS, windowInputs, windowSize } from '@zamer/domain';
import { type Ending, windowViewer } from '@zamer/fleet';
import { message, type Message } from '@zamer/messages';
import { listExits } from '@zamer/store';
import { json, type RequestHandler, Router } from 'express';
import { z } from 'zod';

import type { DashboardOptions } from '../options.ts';
import { pageNumber, pageOf, readQuery } from '../query.ts';
import { send } from '../ui/page.tsx';
import { readerOf } from '../visit.ts';
import { ChallengesPage } from './list-page.tsx';
import { NothingWaitsPage, WindowPage } from './window-page.tsx';

const exitId = z.string().regex(/^\d{1,18}$/);
const window = { exitId, id: z.uuid() };

const REFUSALS = { bad_request: 400, no_worker: 503, in_use: 409, not_viewer: 409, too_fast: 429, redis_down: 503 };

type Refusal = keyof typeof REFUSALS;

const endingText = ({ reason, detail = '' }: Ending): Message =>
  message(`challenges.ending.${reason}`, {
    detail,
    idle: WINDOW_LIMITS.idleMinutes,
    longest: WINDOW_LIMITS.longestMinutes,
  });

export function challengeRoutes({ db, queues, log }: DashboardOptions): Router {
  const router = Router();
  const viewer = () => windowViewer(queues);
  const waiting = async () => (await listExits(db)).filter(({ challengeUrl }) => challengeUrl !== null);

  router.get('/challenges', async (request, response) => {
    const { page } = readQuery(request, { page: pageNumber });
    const { rows, paging } = pageOf(await waiting(), page);
    const live = await Promise.all([viewer().hasWorker(), viewer().viewed(rows.map(({ id }) => id))]).then(
      ([hasWorker, viewed]) => ({ hasWorker, viewed }),
      () => null,
    );
    send(response, <ChallengesPage {...{ rows, paging, live }} />);
  });

  router.get('/challenges/:exitId', async (request, response) => {
    const exits = await waiting();
    const exit = exits.find(({ id }) => id === request.params.exitId);
    if (exit) send(response, <WindowPage exit={exit} next={exits.find((other) => other !== exit)} />);
    else send(response.status(404), <NothingWaitsPage />);
  });

  /** Each is a POST, looking included, so that the guard against other sites covers them all. */
  function call<Shape extends z.ZodRawShape>(
    name: string,
    shape: Shape,
    act: (given: z.infer<z.ZodObject<Shape>>, say: (text: Message) => string) => Promise<Refusal | object>,
  ): void {
    const schema = z.object(shape);
    const handler: RequestHandler = async (request, response) => {
      const { say } = readerOf(request);
      const given = schema.safeParse({ ...request.body, ...request.params });
      const reply = given.success
        ? await act(given.data, say).catch((error: unknown): Refusal => {
            log.warn({}, `a captcha window cannot use Redis: ${messageOf(error)}`);
            return 'redis_down';
          })
        : 'bad_request';
      response.set('Cache-Control', 'no-store');
      if (typeof reply !== 'string') response.json(reply);
      else response.status(REFUSALS[reply]).json({ problem: say(message(`challenges.refusal.${reply}`)) });
    };
    router.post(`/challenges/:exitId/${name}`, json({ limit: '16kb' }), handler);
  }

  call('open', { exitId, size: windowSize }, (given) => viewer().open(given.exitId, given.size));

  call('look', { ...window, seen: z.int().min(0) }, async (given, say) => {
    const { frame, ending } = await viewer().look(given, given.seen);
    return { frame, ending: ending && { reason: ending.reason, words: say(endingText(ending)) } };
  });

  call('input', { ...window, inputs: windowInputs }, async (given) => {
    const outcome = await viewer().send(given, given.inputs);
    return outcome === 'sent' ? {} : outcome;
  });

  call('leave', window, async (given) => {
    await viewer().leave(given);
    return {};
  });

  return router;
}
