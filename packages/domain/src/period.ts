/** A bare "m" is left out: it is as likely meant as months, and `prune` deletes by it. */
const UNIT_MS: Record<string, number> = { s: 1000, min: 60_000, h: 3_600_000, d: 86_400_000, w: 604_800_000 };
const NAMED: Record<string, string> = { hourly: '1h', daily: '1d', day: '1d', weekly: '1w', week: '1w' };

/** Of "30min", "12h", "1d" or "weekly". Null for anything else. */
export function periodMs(text: string): number | null {
  const [, count, unit = ''] = /^(\d{1,4}(?:\.\d+)?)\s*(min|[shdw])$/.exec(NAMED[text] ?? text) ?? [];
  const ms = Math.round(Number(count) * (UNIT_MS[unit] ?? NaN));
  return Number.isNaN(ms) ? null : ms;
}
