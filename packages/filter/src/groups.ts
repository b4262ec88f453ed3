import { type Dossier, type FilterSettings, InputError, type Judgement, messageOf, type Snippet } from '@zamer/domain';
import { type Language, message, render, type Text } from '@zamer/messages';
import { z } from 'zod';

import { judge } from './judge.ts';
import { sellerKeyOf } from './sellers.ts';
import { keyOf } from './text.ts';
import { recordsOf } from './witness.ts';

/** A line of `zamer filter`. */
export interface GroupVerdict extends Pick<
  Judgement,
  'itemId' | 'keep' | 'stage' | 'reason' | 'unitPrice' | 'confirmed' | 'availability' | 'price'
> {
  articulum: string;
  evidence: string | null;
  grounds: string | null;
}

const MAX_LISTINGS_IN_GROUP = 100_000;

const identifier = z.union([z.string().min(1), z.int().transform(String)], 'expected text or a whole number');
const optionalText = z.string().nullable().default(null);
/** Exports often hold figures as text: "12 500". */
const optionalFigure = z.preprocess(
  (value) => (typeof value === 'string' ? readFigure(value) : value),
  z.number().nonnegative().nullable().default(null),
);

const optionalList = (item: z.ZodType<string>) =>
  z
    .array(item)
    .nullish()
    .transform((items) => items ?? []);

/** An export may hold the site's own word in place of the code. */
function optionalChoice<const Choice extends string>(choices: [Choice, Choice], words: Record<string, Choice>) {
  const codes = new Map(Object.entries(words));
  const codeOf = (word: string) => codes.get(word) ?? (word || null);
  return z.preprocess(
    (value) => (typeof value === 'string' ? codeOf(value.trim().toLowerCase()) : value),
    z.enum(choices).nullable().default(null),
  );
}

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
    partNumber: z.union([z.string(), identifier]).nullable().default(null),
    originality: optionalChoice(['original', 'analog'], { оригинал: 'original', аналог: 'analog' }),
    manufacturer: optionalText,
    condition: optionalChoice(['new', 'used'], { новое: 'new', 'б/у': 'used' }),
    reserved: z.boolean().nullish().transform(Boolean),
    photos: optionalList(z.string()),
  })
  .transform(({ title, snippet, description, ...rest }): Snippet => ({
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
  brand: optionalText,
  aliases: optionalList(identifier),
  cost: optionalFigure,
  listings: z.array(listingSchema).max(MAX_LISTINGS_IN_GROUP),
});

function readGroup(json: string, line: number): z.output<typeof groupSchema> {
  const badLine = (fault: Text) => new InputError(message('groups.bad_line', { line: String(line), fault }));
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch (error) {
    throw badLine(message('groups.not_json', { cause: messageOf(error) }));
  }
  const group = groupSchema.safeParse(value);
  if (group.success) return group.data;
  const { path, message: cause } = group.error.issues[0]!;
  throw badLine(path.length > 0 ? `${z.core.toDotPath(path)}: ${cause}` : message('groups.bad_group', { cause }));
}

/** Judges JSON Lines of search results, one part a line. */
export function judgeGroups(jsonl: string, settings: FilterSettings, language: Language = 'en'): GroupVerdict[] {
  const inWords = (text: Text | null) => text && render(text, language);
  // Trimming also drops a byte order mark.
  const groups = jsonl
    .split(/\r\n|\r|\n/)
    .flatMap((raw, index) => (raw.trim() ? readGroup(raw.trim(), index + 1) : []));
  const bySeller = recordsOf(groups.flatMap(({ listings }) => listings));
  const dossierOf = (snippet: Snippet): Dossier => {
    const testimony = bySeller.get(sellerKeyOf('', snippet)) ?? [];
    return { snippet, reading: null, review: null, correction: null, sellerCorrection: null, testimony };
  };
  return groups.flatMap(({ listings, ...part }) =>
    judge(part, listings.map(dossierOf), settings).map((judgement) => {
      const { itemId, keep, stage, reason, unitPrice, confirmed, availability, price } = judgement;
      const [evidence, grounds] = [inWords(judgement.evidence), inWords(judgement.grounds)];
      const { articulum } = part;
      return { articulum, itemId, keep, stage, reason, evidence, unitPrice, confirmed, grounds, availability, price };
    }),
  );
}
