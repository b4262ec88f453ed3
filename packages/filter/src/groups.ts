import { z } from 'zod';
import {
  type FilterSettings,
  InputError,
  type Judgement,
  messageOf,
  NO_PART_FIELDS,
  type Snippet,
} from '@zamer/domain';
import { judgeSnippets } from './stages.ts';
import { keyOf } from './text.ts';

export type GroupVerdict = { articulum: string } & Pick<
  Judgement,
  'itemId' | 'keep' | 'stage' | 'reason' | 'evidence' | 'unitPrice'
>;

const MAX_LISTINGS_IN_GROUP = 100_000;

const identifier = z.union([z.string().min(1), z.int().transform(String)], 'expected text or a whole number');
const optionalText = z.string().nullable().default(null);
/** Exports often hold figures as text: "12 500". */
const optionalFigure = z.preprocess(
  (value) => (typeof value === 'string' ? readFigure(value) : value),
  z.number().nonnegative().nullable().default(null),
);

function readFigure(text: string): number | string | null {
  const digits = text.replace(/[\s₽]/g, '');
  if (digits === '') return null;
  return /^\d+(?:[.,]\d\d?)?$/.test(digits) ? Number(digits.replace(',', '.')) : text;
}

/** Other keys, labels among them, are dropped here. */
const listingSchema = z
  .object({
    itemId: identifier,
    title: optionalText,
    price: optionalFigure,
    priceUnit: optionalText,
    snippet: optionalText,
    description: optionalText,
    sellerName: optionalText,
    sellerId: identifier.nullable().default(null),
    sellerReviews: optionalFigure,
    partNumber: identifier.nullable().default(null),
    originality: z.enum(['original', 'analog']).nullable().default(null),
    manufacturer: optionalText,
    condition: z.enum(['new', 'used']).nullable().default(null),
  })
  .transform(({ title, snippet, description, ...rest }): Snippet => ({
    ...NO_PART_FIELDS,
    ...rest,
    title: title ?? '',
    description: snippet ?? description,
    path: null,
    sellerRating: null,
    location: null,
    publishedText: null,
    publishedAt: null,
    promoted: false,
  }));

const groupSchema = z.object({
  articulum: identifier.refine((value) => keyOf(value) !== '', 'expected a part number'),
  listings: z.array(listingSchema).max(MAX_LISTINGS_IN_GROUP),
});

function readGroup(json: string, line: number): z.output<typeof groupSchema> {
  const advice = 'Each line must be one {"articulum": "…", "listings": [{"itemId", "title", "price", "snippet"}]}.';
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch (error) {
    throw new InputError(`Bad listings at line ${line}: not JSON (${messageOf(error)}). ${advice}`, { cause: error });
  }
  const group = groupSchema.safeParse(value);
  if (group.success) return group.data;
  const { path, message } = group.error.issues[0]!;
  throw new InputError(`Bad listings at line ${line}: ${z.core.toDotPath(path) || 'the group'}: ${message}. ${advice}`);
}

/** Judges JSON Lines of search results, one articulum a line. */
export function judgeGroups(jsonl: string, settings: FilterSettings): GroupVerdict[] {
  return jsonl.split(/\r\n|\r|\n/).flatMap((raw, index) => {
    // Trimming also drops a byte order mark.
    const json = raw.trim();
    if (json === '') return [];
    const { articulum, listings } = readGroup(json, index + 1);
    return judgeSnippets(articulum, listings, settings).map(
      ({ itemId, keep, stage, reason, evidence, unitPrice, confirmed }) => ({
        confirmed,
        articulum,
        itemId,
        keep,
        stage,
        reason,
        evidence,
        unitPrice,
      }),
    );
  });
}
