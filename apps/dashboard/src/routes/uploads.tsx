import { randomUUID } from 'node:crypto';
import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

import { InputError } from '@zamer/domain';
import { type ListOptions, ROLE_OPTIONS } from '@zamer/files';
import { readStatus } from '@zamer/fleet';
import { message } from '@zamer/messages';
import { listSubject, planRun, startRun } from '@zamer/operations';
import { type Request, type Response, Router, urlencoded } from 'express';

import { type Draft, Drafts, readUpload, type Upload, uploadFolder } from '../drafts.ts';
import { NotFound } from '../failures.tsx';
import type { DashboardOptions } from '../options.ts';
import { PreviewPage, UnreadablePage } from '../pages/preview.tsx';
import { UploadPage } from '../pages/upload.tsx';
import { pageNumber, readQuery } from '../query.ts';
import { receiveList, type Refusal } from '../receive-list.ts';
import { send } from '../ui/page.tsx';
import { readerOf } from '../visit.ts';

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

function optionsOf(request: Request): ListOptions {
  const given = LIST_OPTIONS.map((name) => [name, fieldOf(request, name).trim().slice(0, 200)] as const);
  return Object.fromEntries(given.filter(([, value]) => value));
}

export function uploadRoutes(options: DashboardOptions): Router {
  const { db } = options;
  const drafts = new Drafts();
  const router = Router();

  function draftOf(id: string): Draft {
    const draft = drafts.find(id);
    if (draft) return draft;
    throw new NotFound(message('upload.gone'));
  }

  async function start(draft: Draft): Promise<string> {
    const { name } = draft;
    const list = await readUpload(draft, draft.options);
    return (await startRun(db, await planRun(options, { name, subject: listSubject(list) }))).runId;
  }

  router.get('/upload', (_request, response) => send(response, <UploadPage />));

  router.post('/upload', async (request, response) => {
    const upload = await uploadOf(request, response);
    if ('problem' in upload) return send(response.status(upload.status), <UploadPage problem={upload.problem} />);
    const { id } = await drafts.add(upload, optionsOf(request));
    response.redirect(303, `/upload/${id}`);
  });

  router.get('/upload/:id', async (request, response) => {
    const draft = draftOf(request.params.id);
    const { reading } = draft;
    if ('refusal' in reading) return send(response.status(422), <UnreadablePage draft={draft} {...reading} />);
    const [status, runId] = await Promise.all([readStatus(options, null), draft.runId]);
    send(
      response,
      <PreviewPage {...{ draft, status, runId }} list={reading.list} pages={readQuery(request, SECTIONS)} />,
    );
  });

  router.post('/upload/:id/column', urlencoded({ limit: 16_384 }), async (request, response) => {
    const { id } = await drafts.add(draftOf(request.params.id), optionsOf(request));
    response.redirect(303, `/upload/${id}`);
  });

  router.post('/upload/:id/start', async (request, response) => {
    const draft = draftOf(request.params.id);
    const { reading } = draft;
    if ('refusal' in reading || reading.list.counts.entries === 0) {
      throw new InputError(message('upload.noEntries', { name: draft.name }));
    }
    draft.runId ??= start(draft).catch((error: unknown) => {
      draft.runId = undefined;
      throw error;
    });
    response.redirect(303, `/runs/${await draft.runId}`);
  });

  return router;
}
