import type { Card, PartFields } from '@zamer/domain';

import { type Brand, brandNamed } from './brands.ts';
import { findMentions, type PartNumber } from './part-number.ts';
import { keyOf, quote, readText } from './text.ts';

export type StatedFields = Pick<PartFields, 'partNumber' | 'originality' | 'manufacturer' | 'condition'>;

/** How the number field stands to the wanted number. `derived` is another maker's code built on it. */
type Match = 'alone' | 'among_others' | 'derived' | 'other';

/** What the site's form says of the goods. */
export interface Fields extends Pick<PartFields, 'originality' | 'condition'> {
  number: { match: Match; words: string } | null;
  maker: { brand: Brand; words: string } | null;
}

/** Some categories grade wear instead of saying "Б/у". */
const WORN = /^(?:бу|отличн|хорош|удовлетвор|требует|нерабоч|назапчасти|восстановл)/;
const SHORTEST_NUMBER = 5;

/** The value of the first of these characteristics that a card has. The names are keys. */
export function characteristic({ characteristics }: Card, ...names: string[]): string | null {
  const values = new Map(Object.entries(characteristics).map(([name, value]) => [keyOf(name), value]));
  return names.map((name) => values.get(name)).find(Boolean) ?? null;
}

function choiceOf<Choice extends string>(value: string | null, patterns: Record<Choice, RegExp>): Choice | null {
  const key = keyOf(value ?? '');
  return (Object.keys(patterns) as Choice[]).find((choice) => patterns[choice].test(key)) ?? null;
}

/** The card's fields, and the search page's where the card has none. */
export function fieldsOfCard(card: Card, shown: StatedFields): StatedFields {
  const kind = characteristic(card, 'типзапчасти', 'оригинальность', 'происхождение');
  return {
    partNumber: characteristic(card, 'номерзапчасти') ?? shown.partNumber,
    originality: choiceOf(kind, { original: /^оригинал/, analog: /^(?:аналог|неоригинал|копия)/ }) ?? shown.originality,
    manufacturer: characteristic(card, 'производитель', 'бренд') ?? shown.manufacturer,
    condition: choiceOf(characteristic(card, 'состояние'), { new: /^нов/, used: WORN }) ?? shown.condition,
  };
}

const isNumber = (key: string) => key.length >= SHORTEST_NUMBER && /\d.*\d.*\d/.test(key) && !/^(.)\1*$/.test(key);

function readNumberField(value: string, number: PartNumber): Fields['number'] {
  const text = readText(value);
  const words = quote(text, { from: 0, to: text.words.length });
  const mentions = findMentions(text, number);
  const rest = text.words
    .filter((_, at) => !mentions.some(({ from, to }) => at >= from && at < to))
    .map(({ key }) => key)
    .join('');
  if (mentions.some(({ exact }) => exact)) return { match: isNumber(rest) ? 'among_others' : 'alone', words };
  if (mentions.length > 0) return { match: 'derived', words };
  // The site may join two numbers with nothing between them.
  const isJoined = (key: string) =>
    rest.length >= key.length * 2 - 2 && key.length >= 8 && (rest.startsWith(key) || rest.endsWith(key));
  if (number.keys.some(isJoined)) return { match: 'among_others', words };
  // Sellers who will not give a number fill the field with "нет" or zeros.
  return isNumber(rest) ? { match: 'other', words } : null;
}

function readMakerField(value: string, number: PartNumber): Fields['maker'] {
  const text = readText(value);
  const brand = brandNamed(text, number.brands);
  return brand && { brand, words: quote(text, { from: 0, to: text.words.length }) };
}

export function readFields(stated: StatedFields, number: PartNumber): Fields {
  return {
    number: stated.partNumber ? readNumberField(stated.partNumber, number) : null,
    maker: stated.manufacturer ? readMakerField(stated.manufacturer, number) : null,
    originality: stated.originality,
    condition: stated.condition,
  };
}

export const holdsNumber = ({ number }: Fields): boolean =>
  number?.match === 'alone' || number?.match === 'among_others';
