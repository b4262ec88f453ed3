import { InputError } from '@zamer/domain';
import { message } from '@zamer/messages';
import {
  describeSources,
  isWatching,
  removeSource,
  setTerms,
  type SourceReport,
  sourceText,
  undoLoad,
} from '@zamer/operations';
import { type Request, Router } from 'express';

import { NotFound } from '../failures.tsx';
import { formOf, readForm } from '../form-body.ts';
import type { DashboardOptions } from '../options.ts';
import { send } from '../ui/page.tsx';
import { finish } from '../visit.ts';
import { sourcePath, SuppliersPage } from './page.tsx';
import { termsIn } from './terms.tsx';

export function sourceRoutes(options: DashboardOptions): Router {
  const { db } = options;
  const router = Router();

  async function sourceOf({ params }: Request<{ id: string }>): Promise<SourceReport> {
    const source = (await describeSources(db)).find(({ id }) => id === params.id);
    if (source) return source;
    throw new NotFound(message('suppliers.gone'));
  }

  router.get('/suppliers', async (_request, response) =>
    send(response, <SuppliersPage sources={await describeSources(db)} watching={await isWatching(options)} />),
  );

  router.post('/suppliers/:id/terms', readForm, async (request, response) => {
    const source = await sourceOf(request);
    try {
      await setTerms(db, { kind: source.kind, name: source.name, terms: termsIn(formOf(request)) });
    } catch (error) {
      if (error instanceof InputError) return finish(response, sourcePath(source), error.text, 'bad');
      throw error;
    }
    finish(response, sourcePath(source), message('sources.terms_saved', { name: sourceText(source) }));
  });

  router.post('/suppliers/:id/undo', readForm, async (request, response) => {
    const source = await sourceOf(request);
    const { name: file } = await undoLoad(db, source, formOf(request).get('load') ?? undefined);
    finish(response, sourcePath(source), message('sources.undone', { file, name: sourceText(source) }));
  });

  router.post('/suppliers/:id/remove', async (request, response) => {
    const source = await sourceOf(request);
    if (source.kind !== 'supplier') throw new NotFound(message('suppliers.gone'));
    finish(response, '/suppliers', message('sources.removed', await removeSource(db, source)));
  });

  return router;
}
