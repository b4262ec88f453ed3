/** Starting work without a list, now or by a schedule. */
import { DAY_MS, InputError, normaliseArticulum } from '@zamer/domain';
import { readTypedList } from '@zamer/files';
import { message } from '@zamer/messages';
import {
  addSchedule,
  checkRequest,
  type RunRequest,
  planRefilter,
  planRun,
  removeSchedule,
  startUnlessRunning,
} from '@zamer/operations';
import { findFewUnread, listSchedules } from '@zamer/store';
import { Router } from 'express';
import type { z } from 'zod';

import { readFields, readForm } from '../form-body.ts';
import type { DashboardOptions } from '../options.ts';
import { count, oneOf, readQuery, searchText } from '../query.ts';
import { withQuery } from '../ui/context.ts';
import { send } from '../ui/page.tsx';
import { addressOf, backOf, finish } from '../visit.ts';
import { CHOICES, runOptionsOf } from './choices.tsx';
import { REPARSED, ReparsePage, SchedulesPage } from './pages.tsx';
import { costOf, finishStart, startChosen } from './start.ts';

const REPARSE = { ...CHOICES, which: oneOf(REPARSED).default('all'), best: count.min(1).default(500) };

/** The command line gives the same, and `run.name` puts them into words. */
const NAMES = { all: 'everything', few: 'few_offers', stock: 'in_stock', best: 'best_margins' };

export function startingRoutes(options: DashboardOptions): Router {
  const { db } = options;
  const router = Router();

  async function reparseRequest(choices: z.output<z.ZodObject<typeof REPARSE>>): Promise<RunRequest> {
    const { which, best } = choices;
    const articulums = which === 'few' ? await findFewUnread(db) : undefined;
    if (articulums?.length === 0) throw new InputError(message('reparse.no_few'));
    const narrowed = {
      articulums,
      inStock: which === 'stock' || undefined,
      best: which === 'best' ? best : undefined,
    } as const;
    return { name: NAMES[which], subject: { kind: 'reparse', ...narrowed }, options: runOptionsOf(choices) };
  }

  router.get('/reparse', async (request, response) => {
    const choices = readQuery(request, REPARSE);
    const cost = await reparseRequest(choices)
      .then(async (order) => costOf(options, await planRun(options, order), choices))
      .catch((error: unknown) => {
        if (error instanceof InputError) return { problem: error.text };
        throw error;
      });
    send(response, <ReparsePage {...{ choices, cost }} />);
  });

  router.post('/reparse', readForm, async (request, response) => {
    const choices = readFields(request, REPARSE);
    const started = await startChosen(options, await planRun(options, await reparseRequest(choices)), choices);
    finishStart(response, started, choices);
  });

  router.post('/runs/:id/refilter', async (request, response) => {
    const { runId } = await startUnlessRunning(db, await planRefilter(options, request.params.id));
    response.redirect(303, `/runs/${runId}`);
  });

  router.post('/check', readForm, async (request, response) => {
    const { number = '', brand } = readFields(request, { number: searchText, brand: searchText });
    const { entries } = await readTypedList([number]);
    const [entry] = entries;
    if (!entry) throw new InputError(message('check.no_number', { note: number }));
    const order = checkRequest({ entries: brand ? [{ ...entry, facts: { brand } }] : entries });
    const { runId } = await startUnlessRunning(db, await planRun(options, order));
    const from = backOf(addressOf(request));
    const page = `/parts/${encodeURIComponent(normaliseArticulum(entry.spelling))}`;
    const place = from?.startsWith('/parts/') ? from : withQuery(page, { brand, back: from });
    response.redirect(303, entries.length > 1 ? `/runs/${runId}` : withQuery(place, { check: runId }));
  });

  router.get('/schedules', async (_request, response) =>
    send(response, <SchedulesPage schedules={await listSchedules(db)} />),
  );

  router.post('/schedules/prune', readForm, async (request, response) => {
    const { days } = readFields(request, { days: count.min(1) });
    if (!(await listSchedules(db)).some(({ kind }) => kind === 'prune'))
      await addSchedule(db, { subject: { kind: 'prune' }, olderThanMs: days * DAY_MS, keep: 1 }, 7 * DAY_MS, null);
    finish(response, '/schedules', message('schedules.prune_added', { days }));
  });

  router.post('/schedules/:id/remove', async (request, response) => {
    await removeSchedule(db, request.params.id);
    finish(response, '/schedules', message('schedule.removed', { id: request.params.id }));
  });

  return router;
}
