const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;
const DAY_MS = 24 * HOUR_MS;
/** Moscow has no summer time. */
const MOSCOW_OFFSET_MS = 3 * HOUR_MS;
const EARLIEST_MS = Date.UTC(2000, 0);
const LATEST_MS = Date.UTC(2200, 0);

const MONTHS = ['янв', 'фев', 'мар', 'апр', 'мая', 'июн', 'июл', 'авг', 'сен', 'окт', 'ноя', 'дек'];
const DAYS_BACK = ['сегодня', 'вчера', 'позавчера'];
const SPANS_MS: [stem: string, ms: number][] = [
  ['секунд', 1000],
  ['минут', MINUTE_MS],
  ['час', HOUR_MS],
  ['день', DAY_MS],
  ['дн', DAY_MS],
  ['недел', 7 * DAY_MS],
  ['месяц', 30 * DAY_MS],
  ['год', 365 * DAY_MS],
  ['лет', 365 * DAY_MS],
];

const AGO = /^(?:(\d+) |несколько )?([а-я]+) назад$/;
const DAY = /^(?:(сегодня|вчера|позавчера)|(\d{1,2}) ([а-я]{3})[а-я]*\.?(?: (\d{4})(?: г\.| года)?)?)/;
const CLOCK = /^,?(?: в)? ([01]?\d|2[0-3]):([0-5]\d)$/;

export function isoTime(epochMs: unknown): string | null {
  const plausible = typeof epochMs === 'number' && epochMs >= EARLIEST_MS && epochMs < LATEST_MS;
  return plausible ? new Date(epochMs).toISOString() : null;
}

/** Reads "3 дня назад", "вчера в 13:55" or "22 апреля 2025" as Moscow time. */
export function timeInText(text: string | null, now: Date): string | null {
  if (text === null) return null;
  const phrase = text.toLowerCase();
  return isoTime(timeAgo(phrase, now.getTime()) ?? calendarTime(phrase, now.getTime()));
}

function timeAgo(phrase: string, nowMs: number): number | null {
  if (phrase === 'только что') return nowMs;
  const [, amount = '1', unit] = AGO.exec(phrase) ?? [];
  const span = SPANS_MS.find(([stem]) => unit?.startsWith(stem));
  return span ? nowMs - Number(amount) * span[1] : null;
}

function calendarTime(phrase: string, nowMs: number): number | null {
  const match = DAY.exec(phrase);
  if (!match) return null;
  const [date, dayWord, day, monthStem = '', year] = match;
  const clock = CLOCK.exec(phrase.slice(date.length));
  if (!clock && date !== phrase) return null;

  const today = Math.floor((nowMs + MOSCOW_OFFSET_MS) / DAY_MS) * DAY_MS;
  const midnight = dayWord
    ? today - DAYS_BACK.indexOf(dayWord) * DAY_MS
    : namedDay(Number(day), MONTHS.indexOf(monthStem), year, today);
  if (midnight === null) return null;
  return midnight + Number(clock?.[1] ?? 0) * HOUR_MS + Number(clock?.[2] ?? 0) * MINUTE_MS - MOSCOW_OFFSET_MS;
}

function namedDay(day: number, month: number, year: string | undefined, today: number): number | null {
  const thisYear = new Date(today).getUTCFullYear();
  const candidates = (year ? [Number(year)] : [thisYear, thisYear - 1])
    .map((candidate) => Date.UTC(candidate, month, day))
    .filter((midnight) => new Date(midnight).getUTCMonth() === month);
  // The site shows the visitor's zone, and east of Moscow it may be tomorrow already.
  return candidates.find((midnight) => year !== undefined || midnight <= today + DAY_MS) ?? null;
}
