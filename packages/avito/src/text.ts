const LONE_SURROGATE = /[\uD800-\uDBFF](?![\uDC00-\uDFFF])|(?<![\uD800-\uDBFF])[\uDC00-\uDFFF]/g;
// oxlint-disable-next-line no-control-regex
const SUSPECT = /[\0\uD800-\uDFFF]/;
/** The largest value of a Postgres `integer`. */
const MAX_COUNT = 2 ** 31 - 1;

/** Postgres refuses NUL in text, and lone surrogates in JSON. */
export function storable(text: string): string {
  if (!SUSPECT.test(text)) return text;
  return text.replace(LONE_SURROGATE, '').replaceAll('\0', '');
}

/** Text with each run of whitespace, no-break spaces included, as one space. */
export function oneLine(value: unknown): string | null {
  if (typeof value !== 'string') return null;
  return storable(value).replace(/\s+/g, ' ').trim() || null;
}

/** Like `oneLine`, but line breaks stay. Blank lines go. */
export function lines(value: unknown): string | null {
  if (typeof value !== 'string') return null;
  const tidy = storable(value)
    .split(/[\r\n]+/)
    .map((line) => line.replace(/\s+/g, ' ').trim());
  return tidy.filter(Boolean).join('\n') || null;
}

export function fullest(...texts: (string | null)[]): string | null {
  return texts.reduce((best, text) => ((text?.length ?? 0) > (best?.length ?? 0) ? text : best), null);
}

export function itemId(value: unknown): string | null {
  // Past 2^53 JSON.parse has already rounded the number into some other listing's id.
  const digits = Number.isSafeInteger(value) ? String(value) : oneLine(value);
  return digits !== null && /^[1-9]\d{0,17}$/.test(digits) ? digits : null;
}

/** A count, given as a number or at the start of a phrase such as "4 270 просмотров" or "(+10 сегодня)". */
export function count(value: unknown): number | null {
  const figure = typeof value === 'number' ? value : leadingCount(oneLine(value) ?? '');
  return Number.isInteger(figure) && figure >= 0 && figure <= MAX_COUNT ? figure : null;
}

function leadingCount(text: string): number {
  const digits = /^[·(+ ]*(\d+(?: \d{3})*)(?![.,]?\d)/.exec(text)?.[1];
  return Number(digits?.replaceAll(' ', ''));
}

export function reviewCount(summary: unknown): number | null {
  return oneLine(summary)?.toLowerCase() === 'нет отзывов' ? 0 : count(summary);
}

/** A score out of five. A seller whom nobody has rated has none. */
export function rating(value: unknown): number | null {
  const score = typeof value === 'number' ? value : Number(oneLine(value)?.replace(',', '.'));
  return score > 0 && score <= 5 ? score : null;
}
