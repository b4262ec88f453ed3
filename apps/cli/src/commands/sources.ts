import { basename } from 'node:path';

import { type ListOwner, type SourceKind } from '@zamer/domain';
import { message } from '@zamer/messages';
import * as operations from '@zamer/operations';

import { sayNote } from '../costs.ts';
import { readingJson } from '../dry-run.ts';
import { inSession, withSession } from '../session.ts';
import { loadSettings } from '../environment.ts';
import { openList, type SourceFlags, termsOf } from '../sources.ts';
import { clock, headers, print, printJson, spoken, table, words } from '../terminal.ts';

interface Flags extends SourceFlags {
  json?: boolean;
}

export async function load(path: string, flags: Flags & { dryRun?: boolean }): Promise<void> {
  const settings = await loadSettings();
  const read = await openList(path, flags);
  await inSession(settings, async (session) => {
    const { db } = session;
    const { list, owner } = await read(db);
    const changes = await operations.previewLoad(db, { ...list, owner });
    if (!flags.dryRun) {
      await operations.adoptShop(session);
      await operations.loadList(db, basename(path), { ...list, owner });
    }
    const source = await operations.findSource(db, owner);
    const name = operations.sourceText(source ?? owner);
    if (flags.json)
      printJson({
        source: owner.kind,
        supplier: (source ?? owner).name || null,
        changes,
        ...readingJson(list),
        parts: undefined,
      });
    else
      print(message('sources.loaded', { name, done: String(!flags.dryRun), changes: operations.changesText(changes) }));
    operations.rateQuestions({ ...changes, source: source ?? owner }).forEach(sayNote);
  });
}

export function suppliers(flags: Flags): Promise<void> {
  return withSession(async ({ db }) => {
    const all = await operations.describeSources(db);
    if (flags.json) return printJson(all.filter(({ kind }) => kind === 'supplier').map(operations.sourceJson));
    if (all.length === 0) return print(message('sources.none'));
    const rows = all.map(({ terms, loads: [load], ...source }) => [
      words(operations.sourceText(source)),
      load?.name ?? '',
      load?.lines ?? 0,
      clock(load?.loadedAt ?? null),
      terms.currency,
      Object.entries(terms.rates)
        .map((rate) => rate.join('='))
        .join(' '),
      terms.extraPercent,
      terms.leadDays,
    ]);
    print(table(headers('source', 'file', 'lines', 'loaded', 'currency', 'rates', 'extra', 'lead'), rows));
    for (const source of all) operations.rateQuestions({ ...source, source }).forEach(sayNote);
  });
}

export function set(name: string, flags: Flags): Promise<void> {
  return withSession(async ({ db }) => {
    const { id } = await operations.setTerms(db, { ...operations.supplierNamed(name), terms: termsOf(flags) });
    const source = (await operations.describeSources(db)).find((each) => each.id === id)!;
    if (flags.json) printJson(operations.sourceJson(source));
    else print(message(source.loads.length > 0 ? 'sources.terms_saved' : 'sources.added', { name: source.name }));
    operations.rateQuestions({ ...source, source }).forEach(sayNote);
  });
}

export function remove(name: string): Promise<void> {
  return withSession(async ({ db }) =>
    print(message('sources.removed', await operations.removeSource(db, operations.supplierNamed(name)))),
  );
}

export function undo({ supplier, adverts }: { supplier?: string; adverts?: boolean }): Promise<void> {
  const kind: SourceKind = adverts ? 'adverts' : 'stock';
  return withSession(async ({ db }) => {
    const owner: ListOwner = supplier === undefined ? { kind, name: '' } : operations.supplierNamed(supplier);
    const { name: file } = await operations.undoLoad(db, owner);
    print(message('sources.undone', { file, name: operations.sourceText(owner) }));
  });
}

export function forget(number: string, { brand }: { brand?: string }): Promise<void> {
  return withSession(async ({ db }) => {
    const part = await operations.onePart(db, number, spoken(), brand);
    await operations.removePart(db, part.partId);
    print(message('sources.part_removed', { number: part.articulum }));
  });
}
