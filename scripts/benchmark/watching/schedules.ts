/** The search for the best fixed schedules: runs of a list with any period and choice of cards, with or without a reparse. */
import { type CardChoice, policyOf } from '@zamer/domain';

import type { Advert } from './market.ts';
import { type Look, Observer, SETTINGS } from './observer.ts';
import { NOTHING, plus, score, type Tally } from './tally.ts';
import type { FirstPass } from './watchers.ts';

export interface Schedule extends Tally {
  name: string;
}

/** `--cards all` finds the same price as `cheapest` for more, and `--reuse` only skips turns, as a longer period does. */
const CARDS: CardChoice[] = ['none', 'cheapest'];
const PERIODS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 14, 17, 21, 30, 45, 60];
const WITH_REPARSE = [
  { every: 7, reparse: 2 },
  { every: 14, reparse: 3 },
  { every: 30, reparse: 7 },
];
/** A reparse depends on all that came before, and so is costly to simulate. What it adds is measured on one part in so many. */
const REPARSE_SAMPLE = 6;

const runPolicy = (cards: CardChoice) =>
  policyOf({ subject: { kind: 'full', entries: [], columns: [] }, settings: SETTINGS, options: { cards } });
const REPARSE = policyOf({ subject: { kind: 'reparse' }, settings: SETTINGS, options: { cards: 'cheapest' } });

export function firstLook(observer: Observer): FirstPass {
  return { observer, figures: observer.look(0, runPolicy('cheapest')).figures };
}

/** Each part starts at another point of the period, so that no schedule gains or loses by where the days end. */
function follow(first: FirstPass, index: number, lookOn: (day: number, turn: number) => Look | null): Tally {
  const tally = { ...NOTHING };
  let shown = first.figures.marketPrice;
  for (const [day, truth] of first.observer.part.days.entries()) {
    if (day === 0) continue;
    const look = lookOn(day, day + index);
    if (look) shown = look.figures.marketPrice;
    tally.requests += look?.requests ?? 0;
    score(tally, shown, truth);
  }
  return tally;
}

function runsOf(first: FirstPass, index: number): Tally[] {
  const { part } = first.observer;
  return CARDS.flatMap((cards) => {
    // A run remembers nothing, so the same adverts always give the same look.
    const looks = new Map<readonly Advert[], Look>();
    function run(day: number): Look {
      const { adverts } = part.days[day]!;
      if (!looks.has(adverts)) looks.set(adverts, new Observer(part).look(day, runPolicy(cards)));
      return looks.get(adverts)!;
    }
    return PERIODS.map((every) => follow(first, index, (day, turn) => (turn % every === 0 ? run(day) : null)));
  });
}

const RUN_NAMES = CARDS.flatMap((cards) => PERIODS.map((every) => `--every ${every}d --cards ${cards}`));

/** Every option for one list, as measured on one part in `sample`. */
export function schedulesOf(whole: readonly FirstPass[], sample: number): Schedule[] {
  const list = whole.filter((_, index) => index % sample === 0);
  const byPart = list.map(runsOf);
  const runs = RUN_NAMES.map((name, at) => ({ ...byPart.reduce((sum, each) => plus(sum, each[at]!), NOTHING), name }));
  const reparses = WITH_REPARSE.map(({ every, reparse }) => {
    const at = RUN_NAMES.indexOf(`--every ${every}d --cards cheapest`);
    let tally: Tally = runs[at]!;
    for (let index = 0; index < list.length; index += REPARSE_SAMPLE) {
      const first = list[index]!;
      const observer = new Observer(first.observer.part, first.observer);
      const both = follow(first, index, (day, turn) =>
        (turn % every) % reparse === 0
          ? observer.look(day, turn % every === 0 ? runPolicy('cheapest') : REPARSE)
          : null,
      );
      tally = plus(tally, plus(both, byPart[index]![at]!, -1), REPARSE_SAMPLE);
    }
    return { ...tally, name: `${RUN_NAMES[at]} with a reparse every ${reparse}d` };
  });
  return [...runs, ...reparses].map((each) => ({ ...each, ...plus(NOTHING, each, whole.length / list.length) }));
}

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
