/**
 * The search for the best fixed schedules: runs of a list with any period and choice of cards, with or without a reparse.
 * Appraising them all would take hours, so they are given a judge that makes no mistake in what it is shown.
 */
import type { Advert, SimulatedPart } from './market.ts';
import { NOTHING, plus, score, type Tally } from './tally.ts';

export interface Schedule extends Tally {
  name: string;
}

/** `--cards all` finds the same price as `cheapest` for more, and `--reuse` only skips turns, as a longer period does. */
interface Choice {
  every: number;
  cards: 'none' | 'cheapest';
  reparse?: number;
}

const PERIODS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 14, 17, 21, 30, 45, 60];
const CHOICES: Choice[] = [
  ...PERIODS.flatMap((every) => (['none', 'cheapest'] as const).map((cards) => ({ every, cards }))),
  ...[4, 7, 14, 30].flatMap((every) =>
    [1, 2, 3, 7]
      .filter((reparse) => reparse < every)
      .map((reparse) => ({ every, cards: 'cheapest' as const, reparse })),
  ),
];

const byPrice = (a: Advert, b: Advert) => a.price - b.price;

const search = (adverts: readonly Advert[]) =>
  adverts.filter(({ nature }) => nature === 'genuine' || nature === 'usedOnCard').sort(byPrice);

/** Reads cards in order of price until the cheapest offer stands verified, and leaves `offers` as they are then known. */
function readCheapest(offers: Advert[], adverts: readonly Advert[]): number {
  const read = new Set<string>();
  while (offers[0] && !read.has(offers[0].itemId)) {
    const { itemId } = offers.shift()!;
    read.add(itemId);
    const card = adverts.find((advert) => advert.itemId === itemId);
    if (card?.nature === 'genuine') offers.push(card);
    offers.sort(byPrice);
  }
  return read.size;
}

/** Each part starts at another point of the period, so that no schedule gains or loses by where the days end. */
function follow({ days, pages }: SimulatedPart, index: number, { every, cards, reparse }: Choice): Tally {
  const tally = { ...NOTHING };
  let offers = search(days[0]!.adverts);
  readCheapest(offers, days[0]!.adverts);
  for (let day = 1; day < days.length; day++) {
    const { adverts } = days[day]!;
    const sinceRun = (day + index) % every;
    if (sinceRun === 0) {
      offers = search(adverts);
      tally.requests += pages;
    }
    if (cards === 'cheapest' && sinceRun % (reparse ?? every) === 0) tally.requests += readCheapest(offers, adverts);
    score(tally, offers[0]?.price ?? null, days[day]!);
  }
  return tally;
}

/** Every choice for one list. */
export const schedulesOf = (list: readonly SimulatedPart[]): Schedule[] =>
  CHOICES.map((choice) => ({
    ...list.reduce((sum, part, index) => plus(sum, follow(part, index, choice)), NOTHING),
    name: `--every ${choice.every}d --cards ${choice.cards}${choice.reparse ? ` with a reparse every ${choice.reparse}d` : ''}`,
  }));

/** Every way to give each list a schedule of its own. */
export function combinations(lists: readonly { name: string; schedules: Schedule[] }[]): Schedule[] {
  return lists.reduce<Schedule[]>(
    (before, { name, schedules }) =>
      before.flatMap((first) =>
        schedules.map((next) => ({
          ...plus(first, next),
          name: `${first.name}${first.name && '; '}${name} ${next.name}`,
        })),
      ),
    [{ ...NOTHING, name: '' }],
  );
}

/** Every way to give all the lists the same one. */
export const inCommon = (lists: readonly { schedules: Schedule[] }[]): Schedule[] =>
  lists[0]!.schedules.map(({ name }, at) => ({
    ...lists.reduce((sum, { schedules }) => plus(sum, schedules[at]!), NOTHING),
    name,
  }));
