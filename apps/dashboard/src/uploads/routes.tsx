import { randomUUID } from 'node:crypto';
import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';

import { InputError, type RunPlan } from '@zamer/domain';
import { type ListOptions, ROLE_OPTIONS } from '@zamer/files';
import { readStatus } from '@zamer/fleet';
import { message } from '@zamer/messages';
import { listSubject, planRun, reparseOfList } from '@zamer/operations';
import { type Request, type Response, Router } from 'express';

import { type Draft, Drafts, readUpload, type Upload, uploadFolder } from './drafts.ts';
import { NotFound } from '../failures.tsx';
import { formOf, readFields, readForm } from '../form-body.ts';
import type { DashboardOptions } from '../options.ts';
import { type Cost, LIST_CHOICES, type ListChoices, runOptionsOf } from '../starting/choices.tsx';
import { costOf, startChosen } from '../starting/start.ts';
import { PreviewPage, UnreadablePage } from './preview-page.tsx';
import { UploadPage } from './upload-page.tsx';
import { pageNumber, readQuery } from '../query.ts';
import { receiveList, type Refusal } from './receive-list.ts';
import { withQuery } from '../ui/context.ts';
import { send } from '../ui/page.tsx';
import { finish, readerOf } from '../visit.ts';

const SECTIONS = { accepted: pageNumber, rejected: pageNumber, doubtful: pageNumber, duplicates: pageNumber };

const LIST_OPTIONS = ['column', 'sheet', ...Object.values(ROLE_OPTIONS).map(({ option }) => option)] as const;

function fieldOf(request: Request, name: string): string {
  const value = ((request.body ?? {}) as Record<string, unknown>)[name];
  return typeof value === 'string' ? value : '';
}

async function uploadOf(request: Request, response: Response): Promise<Upload | Refusal> {
  const file = await receiveList(request, response);
  if (file && 'problem' in file) return file;
  const numbers = fieldOf(request, 'numbers');
  if (numbers.trim()) {
    if (file) return rm(file.path).then(() => ({ status: 400, problem: message('upload.both') }));
    const path = join(uploadFolder(), randomUUID());
    await writeFile(path, numbers);
    return { name: readerOf(request).t('upload.typedName'), path, typed: true };
  }
  return file ?? { status: 400, problem: message('upload.nothingGiven') };
}

/** A field that the form does not have stays as it was. */
function optionsOf(valueOf: (name: string) => string | null, before: ListOptions = {}): ListOptions {
  const given = LIST_OPTIONS.map((name) => [name, valueOf(name)?.trim().slice(0, 200) ?? before[name]] as const);
  return Object.fromEntries(given.filter(([, value]) => value));
}

export function uploadRoutes(options: DashboardOptions): Router {
  const drafts = new Drafts();
  const router = Router();

  function draftOf(id: string): Draft {
    const draft = drafts.find(id);
    if (draft) return draft;
    throw new NotFound(message('upload.gone'));
  }

  /** The upload as the form's sheet and columns read it. */
  async function pickedDraft(request: Request<{ id: string }>): Promise<Draft> {
    const draft = draftOf(request.params.id);
    const form = formOf(request);
    const picked = optionsOf((name) => form.get(name), draft.options);
    return isDeepStrictEqual(picked, draft.options) ? draft : drafts.add(draft, picked);
  }

  async function planOf(draft: Draft, choices: ListChoices): Promise<RunPlan> {
    const shown = 'list' in draft.reading ? draft.reading.list : null;
    const isWhole = shown?.entries.length === shown?.counts.entries;
    const list = (isWhole && shown) || (await readUpload(draft, draft.options));
    const subject = choices.what === 'reparse' ? reparseOfList(list) : listSubject(list);
    return planRun(options, { name: draft.name, subject, options: runOptionsOf(choices) });
  }

  /** Null for a reparse of a list that was never measured. */
  function costOfDraft(draft: Draft, choices: ListChoices): Promise<Cost | null> {
    const key = JSON.stringify(choices);
    const cost = draft.costs.get(key) ?? planOf(draft, choices).then((plan) => costOf(options, plan, choices));
    draft.costs.set(key, cost);
    return cost.catch((error: unknown) => {
      draft.costs.delete(key);
      if (error instanceof InputError && choices.what === 'reparse') return null;
      throw error;
    });
  }

  router.get('/upload', (_request, response) => send(response, <UploadPage />));

  router.post('/upload', async (request, response) => {
    const upload = await uploadOf(request, response);
    if ('problem' in upload) return send(response.status(upload.status), <UploadPage problem={upload.problem} />);
    const { id } = await drafts.add(
      upload,
      optionsOf((name) => fieldOf(request, name)),
    );
    response.redirect(303, `/upload/${id}`);
  });

  router.get('/upload/:id', async (request, response) => {
    const draft = draftOf(request.params.id);
    const { reading } = draft;
    if ('refusal' in reading) return send(response.status(422), <UnreadablePage draft={draft} {...reading} />);
    const [status, runId] = await Promise.all([readStatus(options, null), draft.runId]);
    const choices = readQuery(request, LIST_CHOICES);
    const cost = runId || reading.list.counts.entries === 0 ? null : await costOfDraft(draft, choices);
    send(
      response,
      <PreviewPage
        {...{ draft, status, runId, choices, cost }}
        list={reading.list}
        pages={readQuery(request, SECTIONS)}
      />,
    );
  });

  router.post('/upload/:id/column', readForm, async (request, response) => {
    const { id } = await pickedDraft(request);
    response.redirect(303, withQuery(`/upload/${id}`, readFields(request, LIST_CHOICES)));
  });

  router.post('/upload/:id/start', readForm, async (request, response) => {
    const draft = await pickedDraft(request);
    const { reading } = draft;
    if ('refusal' in reading || reading.list.counts.entries === 0) {
      throw new InputError(message('upload.noEntries', { name: draft.name }));
    }
    const choices = readFields(request, LIST_CHOICES);
    draft.runId ??= planOf(draft, choices)
      .then((plan) => startChosen(options, plan, choices))
      .catch((error: unknown) => {
        draft.runId = undefined;
        throw error;
      });
    const run = await draft.runId;
    finish(response, `/runs/${run}`, message('starting.started', { run, every: choices.every ?? 0 }));
  });

  return router;
}
