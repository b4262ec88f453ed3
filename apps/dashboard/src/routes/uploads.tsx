import { promisify } from 'node:util';

import { InputError, type PartList } from '@zamer/domain';
import { LIST_LIMITS } from '@zamer/files';
import { readStatus } from '@zamer/fleet';
import { createRun } from '@zamer/store';
import { type Request, type Response, Router, urlencoded } from 'express';
import multer from 'multer';

import { type Draft, Drafts, type Upload } from '../drafts.ts';
import { NotFound } from '../failures.tsx';
import type { DashboardOptions } from '../options.ts';
import { PreviewPage, UnreadablePage } from '../pages/preview.tsx';
import { TOO_LARGE, UploadPage } from '../pages/upload.tsx';
import { pageNumber, readQuery } from '../query.ts';
import { send } from '../ui/page.tsx';

const SECTIONS = { accepted: pageNumber, rejected: pageNumber, doubtful: pageNumber, duplicates: pageNumber };

const receive = promisify(
  multer({
    // Browsers send file names in UTF-8 without saying so.
    defParamCharset: 'utf8',
    limits: { fileSize: LIST_LIMITS.bytes, files: 1, fields: 4, fieldSize: 1024 },
  }).single('list'),
);

async function uploadOf(request: Request, response: Response): Promise<Upload | { problem: string; status: number }> {
  try {
    await receive(request, response);
  } catch (error) {
    return error instanceof multer.MulterError && error.code === 'LIMIT_FILE_SIZE'
      ? { status: 413, problem: TOO_LARGE }
      : { status: 400, problem: 'The upload did not arrive whole. Choose one file, and try again.' };
  }
  if (!request.file) return { status: 400, problem: 'Choose a file first.' };
  const { originalname, buffer } = request.file;
  return { name: originalname.normalize().replace(/\p{C}/gu, '').slice(0, 200) || 'list', bytes: buffer };
}

function columnOf(request: Request): string {
  const { column } = (request.body ?? {}) as { column?: unknown };
  return typeof column === 'string' ? column.trim() : '';
}

export function uploadRoutes(options: DashboardOptions): Router {
  const { db, settings } = options;
  const drafts = new Drafts();
  const router = Router();

  function draftOf(id: string): Draft {
    const draft = drafts.find(id);
    if (draft) return draft;
    throw new NotFound('This upload is no longer kept. If its run is not on the Runs page, upload the file again.');
  }

  async function start(name: string, { entries, columns }: PartList): Promise<string> {
    const subject = { kind: 'full', entries, columns } as const;
    const plan = { name, subject, settings: await options.runSettings(), tokenBudget: settings.AI_TOKEN_BUDGET };
    return createRun(db, plan, false);
  }

  router.get('/upload', (_request, response) => send(response, <UploadPage />));

  router.post('/upload', async (request, response) => {
    const upload = await uploadOf(request, response);
    if ('problem' in upload) return send(response.status(upload.status), <UploadPage problem={upload.problem} />);
    const { id } = await drafts.add(upload, columnOf(request));
    response.redirect(303, `/upload/${id}`);
  });

  router.get('/upload/:id', async (request, response) => {
    const draft = draftOf(request.params.id);
    const { reading } = draft;
    if ('problem' in reading) return send(response.status(422), <UnreadablePage draft={draft} {...reading} />);
    const [status, runId] = await Promise.all([readStatus(db, settings, null), draft.runId]);
    send(
      response,
      <PreviewPage {...{ draft, status, runId }} list={reading.list} pages={readQuery(request, SECTIONS)} />,
    );
  });

  router.post('/upload/:id/column', urlencoded({ limit: 4096 }), async (request, response) => {
    const { id } = await drafts.add(draftOf(request.params.id), columnOf(request));
    response.redirect(303, `/upload/${id}`);
  });

  router.post('/upload/:id/start', async (request, response) => {
    const draft = draftOf(request.params.id);
    const { reading } = draft;
    if ('problem' in reading || reading.list.entries.length === 0) {
      throw new InputError(`${draft.name} gave no part number to search for. Upload another file.`);
    }
    draft.runId ??= start(draft.name, reading.list).catch((error: unknown) => {
      draft.runId = undefined;
      throw error;
    });
    response.redirect(303, `/runs/${await draft.runId}`);
  });

  return router;
}
