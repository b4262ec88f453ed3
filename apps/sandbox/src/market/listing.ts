import { Dice } from './dice.ts';
import type { Listing, Nature } from './nature.ts';
import { CITIES, drawSeller, writeAdvert, type Part } from './wording.ts';

/** Everything that decides what a listing says. */
export interface Origin {
  id: string;
  nature: Nature;
  /** The numbers that it is found by. The first goes into its address. */
  numbers: readonly [string, ...string[]];
  part: Part;
  goingPrice: number;
  /** Differs among the listings of one search. */
  place: number;
  churn: boolean;
  arrivesOnDay?: number;
}

const toTens = (price: number): number => Math.round(price / 10) * 10;

/** No roll of the dice depends on the day, so a listing stays itself as days pass. */
export function listingOn(day: number, origin: Origin): Listing {
  const { id, nature, numbers, part, arrivesOnDay = 0 } = origin;
  const dice = new Dice(id);
  const fate = drawFate(origin.churn, dice);
  const [city, citySlug] = dice.pick(CITIES);

  const pieces = nature === 'set' ? dice.pick([2, 4, 4]) : 1;
  const asked = drawUnitPrice(origin, dice);
  const drift = day >= fate.repricedOnDay ? fate.priceFactor : 1;
  const price = asked === null ? null : toTens(asked * drift) * pieces;
  const cardFactor = nature === 'cardPrice' ? dice.pick([0.97, 1.03]) : 1;
  const discounted = nature === 'genuine' && dice.chance(0.15);

  const viewsPerDay = dice.integer(1, 30);
  const earlierViews = dice.integer(40, 2500);
  const views =
    day >= fate.counterFallsOnDay
      ? viewsPerDay * (day - fate.counterFallsOnDay)
      : earlierViews + viewsPerDay * (day - arrivesOnDay);
  const listed = day >= arrivesOnDay && day < fate.leavesOnDay;

  return {
    id,
    nature,
    path: `/${citySlug}/zapchasti_i_aksessuary/${part.slug}_${encodeURIComponent(numbers[0].toLowerCase())}_${id}`,
    ...writeAdvert(nature, part, numbers, dice),
    price,
    cardPrice: price === null || cardFactor === 1 ? price : toTens(price * cardFactor),
    oldPrice: discounted && price !== null ? toTens(price * 1.1) : null,
    pieces,
    seller: drawSeller(origin.place, dice),
    city,
    ageHours: dice.integer(1, 24 * 20),
    promoted: dice.chance(0.1),
    views: nature === 'noViews' ? null : Math.floor(views),
    viewsPerDay,
    listed,
    card: !listed || nature === 'removed' ? 'missing' : nature === 'closed' ? 'closed' : 'open',
  };
}

/** The same advert once more, under another id and with a counter of its own. */
export function repeatOf(original: Listing, id: string, day: number): Listing {
  const dice = new Dice(id);
  const viewsPerDay = dice.integer(1, 10);
  const views = Math.floor(dice.integer(10, 300) + viewsPerDay * day);
  return { ...original, id, nature: 'repeat', path: original.path.replace(/\d+$/, id), views, viewsPerDay };
}

function drawUnitPrice({ nature, goingPrice }: Origin, dice: Dice): number | null {
  switch (nature) {
    case 'noPrice':
      return null;
    case 'cheap':
      return dice.pick([100, 500, 990]);
    case 'bait':
      return goingPrice * dice.between(0.1, 0.15);
    case 'used':
    case 'aftermarket':
      return goingPrice * dice.between(0.45, 0.8);
    default:
      return goingPrice * dice.between(0.85, 1.15);
  }
}

function drawFate(churn: boolean, dice: Dice) {
  const someDay = (probability: number): number => {
    const day = dice.integer(1, 7);
    return dice.chance(probability) && churn ? day : Infinity;
  };
  return {
    repricedOnDay: someDay(0.3),
    priceFactor: dice.pick([0.95, 0.97, 1.04]),
    leavesOnDay: someDay(0.15),
    counterFallsOnDay: someDay(0.05),
  };
}
