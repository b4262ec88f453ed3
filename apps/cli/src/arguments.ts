import { type ArticulumOutcome, OUTCOMES, periodMs } from '@zamer/domain';
import { InvalidArgumentError } from 'commander';

export function amount(text: string): number {
  if (!/^\d+(\.\d+)?$/.test(text)) throw new InvalidArgumentError('Give a number, such as 3.');
  return Number(text);
}

export function positive(text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError('Give a whole number, such as 500.');
  return Number(text);
}

export function httpStatus(text: string): number {
  if (!/^[1-5]\d\d$/.test(text)) throw new InvalidArgumentError('Give an HTTP status, such as 404.');
  return Number(text);
}

/** In milliseconds. */
export function period(text: string): number {
  const ms = periodMs(text);
  if (ms === null) throw new InvalidArgumentError('Give a period such as 30min, 12h, 1d or 2w.');
  return ms;
}

/** The next time that the local clock shows HH:MM. */
export function timeOfDay(text: string): Date {
  const [, hours, minutes] = /^([01]?\d|2[0-3]):([0-5]\d)$/.exec(text) ?? [];
  if (!hours) throw new InvalidArgumentError('Give a time of day, such as 03:30.');
  const time = new Date();
  time.setHours(Number(hours), Number(minutes), 0, 0);
  if (time <= new Date()) time.setDate(time.getDate() + 1);
  return time;
}

export function outcomes(text: string): ArticulumOutcome[] {
  return text.split(',').map((name) => {
    const outcome = OUTCOMES.find((known) => known === name.trim());
    if (!outcome) throw new InvalidArgumentError(`Choose from ${OUTCOMES.join(', ')}.`);
    return outcome;
  });
}

/** People write a rate or a percentage with a comma too. */
export const decimal = (text: string): number => amount(text.replace(',', '.').replace(/%$/, ''));

/** The option may be repeated. */
export function rates(text: string, earlier: Record<string, number> = {}): Record<string, number> {
  const [, code, roubles] = /^\s*([a-z]{3})\s*=\s*(\d+(?:[.,]\d+)?)\s*$/i.exec(text) ?? [];
  if (!code || !roubles) throw new InvalidArgumentError('Give a currency and its roubles, such as CNY=11.5.');
  return { ...earlier, [code]: decimal(roubles) };
}

export function budget(text: string): number {
  const roubles = text.replace(/\s/g, '');
  if (!/^\d{1,10}(\.\d\d?)?$/.test(roubles) || Number(roubles) === 0)
    throw new InvalidArgumentError('Give roubles, such as 300000.');
  return Number(roubles);
}

/** `NUMBER`, with `BRAND:` before it or `=PIECES` after it. The option may be repeated. */
export function wantedParts(text: string, earlier: object[] = []): object[] {
  const [, brand, articulum, quantity] = /^(?:([^:=]+):)?([^:=]+)(?:=([1-9]\d{0,4}))?$/.exec(text) ?? [];
  if (!articulum) throw new InvalidArgumentError('Give a part number and its pieces, such as 06H121026DD=2.');
  return [...earlier, { articulum, brand, quantity: quantity && Number(quantity) }];
}
