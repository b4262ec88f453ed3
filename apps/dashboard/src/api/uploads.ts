/** A list that comes with a request, and whose it is. */
import { rm } from 'node:fs/promises';

import { type ColumnChoices, InputError, type ListNote, type PartList } from '@zamer/domain';
import { describeReading, noteText, readListInBackground, ROLE_OPTIONS } from '@zamer/files';
import { type Language, message, render } from '@zamer/messages';
import { checkedTerms, MOST_NAME_LENGTH, ownerOfList, supplierNamed, supplierReading } from '@zamer/operations';
import type { Database } from '@zamer/store';
import type { Request, Response } from 'express';
import { z } from 'zod';

import { receiveList, type Refusal } from '../uploads/receive-list.ts';
import { checked, text } from './endpoint.ts';
import { ApiError } from './errors.ts';
import { API_LIMITS } from './limits.ts';

const column = text(200).optional().describe('A header, a letter or a number from 1');

const RATE = /^[a-z]{3}=\d+(?:\.\d+)?$/i;

const ON_SHEET = new RegExp(
  `^([^:]+):(${Object.values(ROLE_OPTIONS)
    .map(({ option }) => option)
    .join('|')})=(.+)$`,
);
const onSheet = text(300).regex(ON_SHEET);

function sheetChoices(fields: string[]): Record<string, ColumnChoices> {
  const sheets = new Map<string, ColumnChoices>();
  for (const [, sheet = '', option = '', wanted] of fields.map((field) => ON_SHEET.exec(field) ?? [])) {
    sheets.set(sheet, { ...sheets.get(sheet), [option]: wanted });
  }
  return Object.fromEntries(sheets);
}

/** The fields beside every uploaded list. */
export const LIST_FIELDS = {
  name: text(200).min(1).optional(),
  sheet: text(200).optional(),
  column,
  brand: column,
  partName: column,
  cost: column,
  ownPrice: column,
  stock: column,
  aliases: column,
  currencyColumn: column,
  leadDaysColumn: column,
  minQuantityColumn: column,
  encoding: text(40).optional().describe('Of text that is neither Unicode nor Windows-1251, such as `cp866`'),
  forSheet: z
    .union([onSheet, z.array(onSheet).max(500)])
    .optional()
    .describe('A column on one sheet, such as `BMW:cost=D`. Repeat the field for each'),
  supplier: text(MOST_NAME_LENGTH).optional().describe('Default: your stock, or your adverts if it is a feed'),
  currency: text(10).optional().describe('Of the prices that name none'),
  rate: z
    .union([z.string().regex(RATE), z.array(z.string().regex(RATE)).max(50)])
    .optional()
    .describe('Such as `CNY=11.5`. Repeat the field for each currency'),
  extraPercent: z.coerce.number().optional(),
  leadDays: z.coerce.number().optional(),
};

type ListFields = z.output<z.ZodObject<typeof LIST_FIELDS>>;

export async function usable(reading: Promise<PartList>, name: string): Promise<PartList> {
  const list = await reading.catch((error: unknown) => {
    throw error instanceof InputError ? new ApiError('bad_list', error.text) : error;
  });
  const [first] = list.rejected;
  if (list.entries.length > 0) return list;
  throw new ApiError(
    'bad_list',
    first ? message('list.unusable', { name, note: noteText(first) }) : message('list.noNumbers', { name }),
  );
}

export function readingOf(list: PartList, lang: Language) {
  const { entries, duplicates, rejected, warnings } = list;
  const worded = (notes: ListNote[]) =>
    notes.slice(0, API_LIMITS.notes).map((note) => ({ ...note, reason: render(note.reason, lang) }));
  return {
    counts: {
      entries: entries.length,
      duplicates: duplicates.length,
      rejected: rejected.length,
      warnings: warnings.length,
    },
    rejected: worded(rejected),
    warnings: worded(warnings),
    notes: describeReading(list).map((note) => render(note, lang)),
  };
}

export const refusalError = ({ status, problem }: Refusal) =>
  new ApiError(({ 413: 'too_large', 507: 'unavailable' } as const)[status as 413] ?? 'invalid_request', problem);

export async function readUpload<Fields extends ListFields>(
  form: z.ZodType<Fields>,
  {
    context,
    request,
    response,
    lang,
  }: { context: { db: Database }; request: Request; response: Response; lang: Language },
) {
  const file = await receiveList(request, response);
  if (file && 'problem' in file) throw refusalError(file);
  if (!file) throw new ApiError('invalid_request', message('api.noFile'));
  try {
    const fields = checked(form, { ...(request.body as object) }, 'form', lang);
    const { currency, rate = [], extraPercent, leadDays, forSheet = [], ...chosen } = fields;
    const options = { ...chosen, forSheet: sheetChoices([forSheet].flat()) };
    const rates = Object.fromEntries([rate].flat().map((each) => [each.slice(0, 3), Number(each.slice(4))]));
    const terms = checkedTerms({ currency, rates, extraPercent, leadDays });
    const supplier = fields.supplier === undefined ? undefined : supplierNamed(fields.supplier);
    const reading = supplier && (await supplierReading(context.db, supplier));
    const list = await usable(readListInBackground(file.path, { ...options, ...reading, name: file.name }), file.name);
    return { ...fields, name: fields.name ?? file.name, list, owner: { ...ownerOfList(list, supplier), terms } };
  } finally {
    await rm(file.path, { force: true });
  }
}
