import type { ListOwner } from '@zamer/domain';
import {
  checkedTerms,
  describeSources,
  findSource,
  loadList,
  MOST_NAME_LENGTH,
  previewLoad,
  removeSource,
  setTerms,
  sourceJson,
  supplierNamed,
  undoLoad,
} from '@zamer/operations';
import type { Database } from '@zamer/store';
import { z } from 'zod';

import * as answers from './answers.ts';
import { endpoint, text } from './endpoint.ts';
import { LIST_FIELDS, readingOf, readUpload } from './uploads.ts';

const NAME = { name: text(MOST_NAME_LENGTH) };

const form = z.strictObject({
  ...LIST_FIELDS,
  dryRun: z.stringbool().optional().describe('Only say what it would change'),
});

async function sourceAnswer(db: Database, owner: ListOwner) {
  const [all, source] = await Promise.all([describeSources(db), findSource(db, owner)]);
  const described = all.find(({ id }) => id === source?.id);
  return described ? sourceJson(described) : null;
}

export const sourceEndpoints = [
  endpoint(
    {
      id: 'importList',
      method: 'post',
      path: '/imports',
      summary: "Load your stock, your feed or a supplier's list. It makes no request to the site",
      form,
      answers: {
        200: { about: 'The source, what the load changed, and how the list was read', schema: answers.imported },
      },
    },
    async (call) => {
      const { db } = call.context;
      const { name, list, owner, dryRun } = await readUpload(form, call);
      const changes = await previewLoad(db, { ...list, owner });
      if (!dryRun) await loadList(db, name, { ...list, owner });
      return { source: await sourceAnswer(db, owner), changes, list: readingOf(list, call.lang) };
    },
  ),

  endpoint(
    {
      id: 'undoImport',
      method: 'post',
      path: '/imports/undo',
      summary: "Take back a source's latest load",
      body: z.strictObject({ supplier: NAME.name.optional(), adverts: z.literal(true).optional() }),
      answers: { 200: { about: 'The source as it now is', schema: answers.source } },
    },
    async ({ context: { db }, body }) => {
      const { supplier, adverts } = body();
      const owner: ListOwner =
        supplier === undefined ? { kind: adverts ? 'adverts' : 'stock', name: '' } : supplierNamed(supplier);
      await undoLoad(db, owner);
      return (await sourceAnswer(db, owner))!;
    },
  ),

  endpoint(
    {
      id: 'listSuppliers',
      method: 'get',
      path: '/suppliers',
      summary: 'List the suppliers with their terms',
      answers: { 200: { about: 'By name', schema: z.looseObject({ suppliers: z.array(answers.source) }) } },
    },
    async ({ context: { db } }) => ({
      suppliers: (await describeSources(db)).filter(({ kind }) => kind === 'supplier').map(sourceJson),
    }),
  ),

  endpoint(
    {
      id: 'setSupplier',
      method: 'put',
      path: '/suppliers/{name}',
      summary: "Change a supplier's terms, and with them its costs. What is left out stays",
      params: NAME,
      body: z.strictObject({
        currency: text(10).optional(),
        rates: z.record(text(10), z.number()).optional(),
        extraPercent: z.number().optional(),
        leadDays: z.number().optional(),
      }),
      answers: { 200: { about: 'The supplier as it now is', schema: answers.source } },
    },
    async ({ context: { db }, params, body }) => {
      const owner = { ...supplierNamed(params.name), terms: checkedTerms(body()) };
      await setTerms(db, owner);
      return (await sourceAnswer(db, owner))!;
    },
  ),

  endpoint(
    {
      id: 'removeSupplier',
      method: 'delete',
      path: '/suppliers/{name}',
      summary: 'Remove a supplier with its offers',
      params: NAME,
      answers: { 200: { about: 'How many parts it offered', schema: z.looseObject({ parts: z.int() }) } },
    },
    ({ context: { db }, params }) => removeSource(db, supplierNamed(params.name)),
  ),
];
