import { CONTENT_TYPES, REPORT_FORMATS, writeReport } from '@zamer/files';
import { progressOf, readStatus } from '@zamer/fleet';
import { type Language, render } from '@zamer/messages';
import { actionsOf, cancel, type Context, pause, resume, retry, RUN_ACTIONS, type RunAction } from '@zamer/operations';
import { getRun, isUnfinished, listRuns, readReport } from '@zamer/store';
import { z } from 'zod';

import * as answers from './answers.ts';
import { endpoint, pageOf, PAGING, text } from './endpoint.ts';

const RUN_ID = { id: text(100) };

/** As `status --json` gives a run, with what holds it and what can be done to it. */
export async function followRun(context: Context, id: string, lang: Language) {
  const run = await getRun(context.db, id);
  const status = isUnfinished(run) ? await readStatus(context, run) : null;
  return {
    ...progressOf(run),
    secondsLeft: status?.run?.secondsLeft ?? null,
    holds: (status?.holds ?? []).map(({ reason, text: words, needsPerson, nextTryAt }) => ({
      reason,
      needsPerson,
      nextTryAt,
      message: render(words, lang),
    })),
    actions: actionsOf(run),
  };
}

const CONTROLS: Record<RunAction, [summary: string, act: (context: Context, id: string) => Promise<unknown>]> = {
  pause: ['Pause a run', ({ db }, id) => pause(db, id)],
  resume: ['Resume a paused run', resume],
  retry: ["Try a run's failed part numbers and cards again", ({ db }, id) => retry(db, id)],
  cancel: ['Cancel a run, and keep what it has measured', ({ db }, id) => cancel(db, id)],
};

export const runEndpoints = [
  endpoint(
    {
      id: 'listRuns',
      method: 'get',
      path: '/runs',
      summary: 'List the runs, newest first',
      query: { status: answers.runSummary.shape.status.optional(), ...PAGING },
      answers: {
        200: { about: 'A page of runs', schema: z.looseObject({ runs: z.array(answers.runSummary), ...answers.PAGE }) },
      },
    },
    async ({ context, query }) => {
      const all = (await listRuns(context.db)).filter(({ status }) => !query.status || status === query.status);
      return {
        runs: all.slice(query.offset, query.offset + query.limit).map(progressOf),
        ...pageOf(all.length, query),
      };
    },
  ),

  endpoint(
    {
      id: 'getRun',
      method: 'get',
      path: '/runs/{id}',
      summary: 'Follow a run',
      params: RUN_ID,
      answers: { 200: { about: 'The run', schema: answers.run } },
    },
    ({ context, params, lang }) => followRun(context, params.id, lang),
  ),

  ...RUN_ACTIONS.map((action) =>
    endpoint(
      {
        id: `${action}Run`,
        method: 'post',
        path: `/runs/{id}/${action}`,
        summary: CONTROLS[action][0],
        params: RUN_ID,
        answers: { 200: { about: 'The run as it now is', schema: answers.run } },
      },
      async ({ context, params, lang }) => {
        await CONTROLS[action][1](context, params.id);
        return followRun(context, params.id, lang);
      },
    ),
  ),

  endpoint(
    {
      id: 'getReport',
      method: 'get',
      path: '/runs/{id}/report',
      summary: "Download a run's report, also while it is running",
      params: RUN_ID,
      query: {
        format: z.enum(REPORT_FORMATS).default('json'),
        summaryOnly: z.stringbool().optional().describe('`true` leaves out the listings'),
      },
      answers: {
        200: {
          about: 'The report',
          schema: answers.report,
          types: [CONTENT_TYPES.csv, CONTENT_TYPES.xlsx, CONTENT_TYPES.html],
        },
      },
    },
    async ({ context: { db }, params, query: { format, summaryOnly }, lang, response }) => {
      const run = await getRun(db, params.id);
      response.attachment(`zamer-run-${run.id}.${format}`).set('Content-Type', CONTENT_TYPES[format]);
      await writeReport(readReport(db, run, lang), format, response, { lang, summaryOnly });
      return undefined;
    },
  ),
];
