import { randomUUID } from 'node:crypto';
import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';

import { InputError } from '@zamer/domain';
import type { ListOptions } from '@zamer/files';
import { readStatus } from '@zamer/fleet';
import { message } from '@zamer/messages';
import {
  findSource,
  loadList,
  rateQuestions,
  saveSettings,
  SettingsRefused,
  sourceText,
  supplierNamed,
  supplierReading,
} from '@zamer/operations';
import { listSources } from '@zamer/store';
import { type Request, type Response, Router } from 'express';

import { NotFound } from '../failures.tsx';
import { formOf, readFields, readForm } from '../form-body.ts';
import type { DashboardOptions } from '../options.ts';
import { pageNumber, plainNumber, readQuery, searchText } from '../query.ts';
import { called } from '../settings/page.tsx';
import { isTermsField, termsIn } from '../sources/terms.tsx';
import { LIST_CHOICES } from '../starting/choices.tsx';
import { finishStart, startChosen } from '../starting/start.ts';
import { send } from '../ui/page.tsx';
import { addressOf, finish, readerOf } from '../visit.ts';
import { type Draft, Drafts, type Upload, uploadFolder } from './drafts.ts';
import { FEES } from './loading.tsx';
import { supplierIn } from './owner.tsx';
import { optionsOf, sheetOptionsOf } from './picks.ts';
import { costOfDraft, loadingOf, ownerOf, planOf, wholeList } from './preparing.ts';
import { PreviewPage, UnreadablePage } from './preview-page.tsx';
import { receiveList, type Refusal } from './receive-list.ts';
import { UploadPage } from './upload-page.tsx';

const SECTIONS = { accepted: pageNumber, rejected: pageNumber, doubtful: pageNumber, duplicates: pageNumber };

type DraftRequest = Request<{ id: string }>;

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

export function uploadRoutes(options: DashboardOptions): Router {
  const { db } = options;
  const drafts = new Drafts();
  const router = Router();

  function draftOf({ params }: DraftRequest): Draft {
    const draft = drafts.find(params.id);
    if (draft) return draft;
    throw new NotFound(message('upload.gone'));
  }

  /** The upload as the form's owner, sheet and columns read it. */
  async function pickedDraft(request: DraftRequest): Promise<Draft> {
    const draft = draftOf(request);
    const form = formOf(request);
    const valueOf = (name: string) => form.get(name);
    const picked = { ...optionsOf(valueOf, draft.options), ...sheetOptionsOf(form, draft.options) };
    const picks = { supplier: supplierIn(valueOf) ?? draft.supplier, options: picked };
    const isSame = picks.supplier === draft.supplier && isDeepStrictEqual(picks.options, draft.options);
    return isSame ? draft : read(draft, picks.supplier, picks.options);
  }

  async function read(upload: Upload, name: string, picked: ListOptions): Promise<Draft> {
    if (!name) return drafts.add(upload, { supplier: '', options: picked });
    const owner = supplierNamed(name);
    const supplier = (await findSource(db, owner))?.name ?? name;
    return drafts.add(upload, { supplier, options: picked, ofSupplier: await supplierReading(db, owner) });
  }

  async function takeFees(form: URLSearchParams): Promise<void> {
    const typed = FEES.flatMap((name) =>
      form.get(name)?.trim() ? [[name, plainNumber(form.get(name)!)] as const] : [],
    );
    if (typed.length === 0) return;
    await saveSettings(options, Object.fromEntries(typed)).catch((error: unknown) => {
      throw error instanceof SettingsRefused ? new InputError(error.problems[0].describe(called)) : error;
    });
  }

  async function ask(response: Response, given: { chosen?: string; newName?: string; problem?: Refusal['problem'] }) {
    const suppliers = (await listSources(db)).flatMap(({ name }) => name || []);
    send(response, <UploadPage suppliers={suppliers} {...given} />);
  }

  router.get('/upload', (request, response) =>
    ask(response, { chosen: readQuery(request, { owner: searchText }).owner }),
  );

  router.post('/upload', async (request, response) => {
    const upload = await uploadOf(request, response);
    const valueOf = (name: string) => fieldOf(request, name);
    const refuse = ({ status, problem }: Refusal) =>
      ask(response.status(status), { problem, chosen: valueOf('owner'), newName: valueOf('supplier') });
    if ('problem' in upload) return refuse(upload);
    try {
      response.redirect(303, `/upload/${(await read(upload, supplierIn(valueOf) ?? '', optionsOf(valueOf))).id}`);
    } catch (error) {
      await rm(upload.path, { force: true });
      if (!(error instanceof InputError)) throw error;
      await refuse({ status: 400, problem: error.text });
    }
  });

  router.get('/upload/:id', async (request, response) => {
    const draft = draftOf(request);
    const { reading } = draft;
    if ('refusal' in reading) return send(response.status(422), <UnreadablePage draft={draft} {...reading} />);
    const { runId } = draft;
    const status = await readStatus(options, null);
    const choices = readQuery(request, LIST_CHOICES);
    const isOpen = !runId && reading.list.counts.entries > 0;
    const cost = isOpen ? await costOfDraft(options, draft, choices) : null;
    const loading =
      isOpen && choices.what === 'full' ? await loadingOf(options, draft, addressOf(request).searchParams) : null;
    const pages = readQuery(request, SECTIONS);
    send(response, <PreviewPage {...{ draft, status, runId, choices, cost, loading, pages }} list={reading.list} />);
  });

  /** Shows the form again as it was sent. The terms of one owner are not another's. */
  function review(request: DraftRequest, response: Response, draft: Draft): void {
    const keepsTerms = draft.supplier === draftOf(request).supplier;
    const carried = [...formOf(request)].filter(([name, value]) =>
      isTermsField(name) ? keepsTerms : value && [...Object.keys(LIST_CHOICES), ...FEES].includes(name),
    );
    response.redirect(303, `/upload/${draft.id}?${new URLSearchParams(carried)}`);
  }

  router.post('/upload/:id/column', readForm, async (request, response) =>
    review(request, response, await pickedDraft(request)),
  );

  /** A list whose owner was changed at the last moment is shown again, on that owner's terms, before anything is stored. */
  function onAccepting(
    action: string,
    accept: (draft: Draft, request: DraftRequest, response: Response) => Promise<void>,
  ) {
    router.post(`/upload/:id/${action}`, readForm, async (request: DraftRequest, response) => {
      const draft = await pickedDraft(request);
      if (draft.supplier !== draftOf(request).supplier) return review(request, response, draft);
      await takeFees(formOf(request));
      await accept(draft, request, response);
    });
  }

  onAccepting('load', async (draft, request, response) => {
    const owner = ownerOf(draft, termsIn(formOf(request)));
    const loaded = await loadList(db, draft.name, { ...(await wholeList(draft)), owner });
    const questions = rateQuestions(loaded);
    const done = message('changes.loaded', { name: sourceText(loaded.source), n: loaded.partIds.length });
    finish(response, '/suppliers', [done, ...questions], questions.length > 0 ? 'bad' : 'good');
  });

  onAccepting('start', async (draft, request, response) => {
    const choices = readFields(request, LIST_CHOICES);
    const owner = ownerOf(draft, termsIn(formOf(request)));
    const start = async () => startChosen(options, await planOf(options, draft, choices, owner), choices);
    // Clicks at once share a run, even one that has ended by the time that the last arrives.
    const key = JSON.stringify([choices, owner]);
    if (draft.start?.key !== key) draft.start = { key, started: start() };
    const started = await draft.start.started.catch((error: unknown) => {
      draft.start = undefined;
      throw error;
    });
    draft.runId = started.runId;
    finishStart(response, started, choices);
  });

  return router;
}
