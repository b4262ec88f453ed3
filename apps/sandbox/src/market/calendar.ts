/** What the passing days do to a listing. Day 0 is the sandbox's start, at noon. */
import { Dice } from './dice.ts';

const WEEK = 7;
const LEAVING_CHANCE = 0.15;
/** Even a number that nobody sells may gain an offer. */
const FIRST_ARRIVAL_CHANCE = 0.05;
const REPOSTING_CHANCE = 0.15;
const NOON = 0.5;
/** How many days' worth of views an uneven counter may be ahead of its mean rate, or behind. Under a half, so it never falls. */
const UNEVENNESS = 0.4;
const PRICE_FACTORS = [0.95, 0.97, 1.04];

export interface Fate {
  priceFactor: number;
  leftOnDay: number | null;
  /** Null while the counter has never fallen. */
  counterFellOnDay: number | null;
}

export const UNCHANGED: Fate = { priceFactor: 1, leftOnDay: null, counterFellOnDay: null };

/** Each week has dice of its own, so the fate on one day agrees with that on every other. */
export function fateOn(day: number, itemId: string, arrivesOnDay: number): Fate {
  const fate = { ...UNCHANGED };
  for (let week = 0; arrivesOnDay + week * WEEK < day && fate.leftOnDay === null; week++) {
    const dice = new Dice(itemId, 'week', week);
    const happened = (probability: number): number | null => {
      const eventDay = arrivesOnDay + week * WEEK + dice.integer(1, WEEK);
      return dice.chance(probability) && eventDay <= day ? eventDay : null;
    };
    // A factor replaces the one before, so that no price drifts far enough to be doubted.
    const factor = dice.pick(PRICE_FACTORS);
    if (happened(0.3) !== null) fate.priceFactor = factor;
    fate.leftOnDay = happened(LEAVING_CHANCE);
    fate.counterFellOnDay = happened(0.05) ?? fate.counterFellOnDay;
  }
  return fate;
}

/** The days on which a number gains a genuine listing, to the end of the week that holds `day`. About as many come as go. */
export function arrivalDays(day: number, genuine: number, dice: Dice): number[] {
  const days: number[] = [];
  for (let week = 0; week * WEEK < day; week++) {
    for (let nth = 0; nth <= genuine; nth++) {
      if (dice.chance(nth === 0 ? FIRST_ARRIVAL_CHANCE : LEAVING_CHANCE))
        days.push(week * WEEK + dice.integer(1, WEEK));
    }
  }
  return days;
}

/** The days up to `day` on which the seller took an advert down and posted it again. */
export function repostDays(day: number, itemId: string, arrivesOnDay: number): number[] {
  const dice = new Dice(itemId, 'reposts');
  const days: number[] = [];
  for (let weekStart = arrivesOnDay; weekStart < day; weekStart += WEEK) {
    if (dice.chance(REPOSTING_CHANCE)) days.push(weekStart + dice.integer(1, WEEK));
  }
  return days.filter((reposted) => reposted <= day);
}

export interface Counter {
  /** What it showed on `sinceDay`. */
  start: number;
  sinceDay: number;
  perDay: number;
  /** Seeds busy and quiet days around `perDay`. Without it, every day is the same. */
  uneven?: string | undefined;
}

/** How many days' worth of views have come by `moment`. */
function daysOfViews(moment: number, uneven: string | undefined): number {
  if (uneven === undefined) return moment;
  const date = Math.floor(moment + NOON);
  const leadOn = (midnight: number) => new Dice(uneven, 'views', midnight).between(-UNEVENNESS, UNEVENNESS);
  const passed = moment + NOON - date;
  return moment + leadOn(date) * (1 - passed) + leadOn(date + 1) * passed;
}

export function viewsOn(day: number, counter: Counter): { views: number; viewsToday: number } {
  const { start, sinceDay, perDay, uneven } = counter;
  const total = (moment: number): number =>
    Math.max(0, Math.floor(start + perDay * (daysOfViews(moment, uneven) - daysOfViews(sinceDay, uneven))));
  const midnight = Math.floor(day + NOON) - NOON;
  return { views: total(day), viewsToday: total(day) - total(midnight) };
}
