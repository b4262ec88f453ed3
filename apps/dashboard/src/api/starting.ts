import { setTimeout } from 'node:timers/promises';

import { CARD_CHOICES, periodMs, PRIORITIES, type RunOptions } from '@zamer/domain';
import { articulumJson, readTypedList } from '@zamer/files';
import {
  checkRequest,
  type Context,
  hasStandingFleet,
  listSubject,
  MOST_CHECKED,
  type RunRequest,
  planRun,
  startOnce,
} from '@zamer/operations';
import { getRun, readReport } from '@zamer/store';
import type { Response } from 'express';
import { z } from 'zod';

import * as answers from './answers.ts';
import { endpoint, text } from './endpoint.ts';
import { API_LIMITS, API_PATH } from './limits.ts';
import { followRun } from './runs.ts';
import { LIST_FIELDS, readingOf, readUpload, usable } from './uploads.ts';

const POLL_MS = 250;

const OPTIONS = {
  reuse: z
    .string()
    .refine((period) => periodMs(period) !== null, 'Give a period such as 30min, 12h, 1d or 2w')
    .optional()
    .describe('Take searches and cards younger than this from earlier work: `30min`, `12h`, `1d`, `2w`'),
  cards: z.enum(CARD_CHOICES).optional(),
};

const RUN_OPTIONS = { name: text(200).min(1).optional(), priority: z.enum(PRIORITIES).optional(), ...OPTIONS };

/** Strings only: as a JSON number, 0004212112 would have lost its zeros. */
const numbers = (most: number) => z.array(text(400)).min(1).max(most);

const form = z.strictObject({ ...LIST_FIELDS, ...RUN_OPTIONS });

function optionsOf({
  reuse,
  cards,
  priority,
}: Pick<z.output<typeof form>, 'reuse' | 'cards' | 'priority'>): RunOptions {
  return { reuseHours: reuse === undefined ? undefined : (periodMs(reuse) ?? 0) / 3_600_000, cards, priority };
}

async function start(context: Context, order: RunRequest, key: string | undefined, response: Response) {
  const { runId, repeated } = await startOnce(context.db, await planRun(context, order), key);
  response.location(`${API_PATH}/runs/${runId}`).set('Idempotent-Replayed', String(repeated));
  return runId;
}

export const startingEndpoints = [
  endpoint(
    {
      id: 'startRun',
      method: 'post',
      path: '/runs',
      summary: 'Start a run from part numbers, or from an uploaded list',
      starts: true,
      body: z.strictObject({ articulums: numbers(API_LIMITS.numbers), ...RUN_OPTIONS }),
      form,
      answers: { 201: { about: 'The run, and how its list was read', schema: answers.startedRun } },
    },
    async ({ context, body, key, lang, request, response }) => {
      async function readJson() {
        const { articulums, name = 'API', ...rest } = body();
        return { ...rest, name, owner: undefined, list: await usable(readTypedList(articulums), 'articulums') };
      }
      const { name, list, owner, ...given } = request.is('multipart/form-data')
        ? await readUpload(form, { context, request, response, lang })
        : await readJson();
      const runId = await start(
        context,
        { name, subject: listSubject(list, owner), options: optionsOf(given) },
        key,
        response,
      );
      response.status(201);
      return { ...(await followRun(context, runId, lang)), list: readingOf(list, lang) };
    },
  ),

  endpoint(
    {
      id: 'check',
      method: 'post',
      path: '/checks',
      summary: 'Measure a few numbers now, ahead of every run',
      starts: true,
      body: z.strictObject({
        articulums: numbers(MOST_CHECKED),
        waitSeconds: z
          .number()
          .min(0)
          .max(API_LIMITS.waitSeconds)
          .default(60)
          .describe('How long to wait for the results'),
        ...OPTIONS,
      }),
      answers: {
        200: { about: 'The results', schema: answers.check },
        202: {
          about: 'Not finished yet, or no worker is running. Follow the run, and take its report',
          schema: answers.check,
        },
      },
    },
    async ({ context, body, key, lang, response }) => {
      const { db } = context;
      const { articulums: typed, waitSeconds, ...given } = body();
      const list = await usable(readTypedList(typed), 'articulums');
      const runId = await start(context, checkRequest(list, optionsOf(given)), key, response);
      const deadline = performance.now() + ((await hasStandingFleet(context)) ? waitSeconds * 1000 : 0);
      let run = await getRun(db, runId);
      while (run.status === 'running' && performance.now() < deadline && !response.destroyed) {
        await setTimeout(POLL_MS);
        run = await getRun(db, runId);
      }
      const articulums = [];
      for await (const row of readReport(db, run, lang).articulums())
        articulums.push(articulumJson(row, run.columns, lang));
      response.status(run.status === 'finished' ? 200 : 202);
      return { run: await followRun(context, runId, lang), list: readingOf(list, lang), articulums };
    },
  ),
];
