/** The words in which the site states a part's number, originality and condition. State and DOM use the same. */
import type { PartFields } from '@zamer/domain';
import { oneLine } from './text.ts';

const SEPARATOR = /[•·]/;
const ORIGINALITY = /^(?:(оригинал)|аналог|не ?оригинал)(?:[ :,]+|$)/i;
const NEW = /^нов(?:ое|ый|ая|ые)$/i;
/** The site joins "Б/у" with U+2060, so that a line does not break at the slash. */
const USED = /^б\u2060?\/\u2060?у$/i;

/** Reads "Оригинал • 24420-3A000", a bare number, or a bare prefix. */
export function numberLine(line: unknown): Pick<PartFields, 'partNumber' | 'originality'> {
  const pieces = oneLine(line)?.split(SEPARATOR) ?? [];
  const prefix = pieces.map((piece) => ORIGINALITY.exec(piece.trim())).find(Boolean);
  const rest = pieces.map((piece) => piece.trim().replace(ORIGINALITY, ''));
  // A prefix that has not been seen yet must not become part of the number.
  const numbers = pieces.length > 1 ? rest.filter((piece, nth) => /\d/.test(piece) || nth === pieces.length - 1) : rest;
  return {
    partNumber: oneLine(numbers.filter((piece) => conditionIn([piece]) === null).join(' ')),
    originality: prefix ? (prefix[1] ? 'original' : 'analog') : null,
  };
}

/** From badges' titles, and from lines of parameters such as "Б/у, 6.7″". */
export function conditionIn(labels: unknown[]): PartFields['condition'] {
  const words = labels.flatMap((label) => oneLine(label)?.split(/ ?[,•·] ?/) ?? []);
  if (words.some((word) => USED.test(word))) return 'used';
  return words.some((word) => NEW.test(word)) ? 'new' : null;
}
