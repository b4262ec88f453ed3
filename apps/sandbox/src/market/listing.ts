import { fateOn, repostDays, UNCHANGED, viewsOn } from './calendar.ts';
import { Dice } from './dice.ts';
import type { Listing, Nature, Seller } from './nature.ts';
import { LEAST_USUAL_PRICE } from './profile.ts';
import { drawSeller } from './sellers.ts';
import { CITIES, writeAdvert, type Part } from './wording.ts';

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
  /** Given in a lively market: the id that the advert has after so many reposts. */
  idOfRepost?: ((nth: number) => string) | undefined;
  arrivesOnDay?: number;
  /** One of the shops that sell many parts. */
  seller?: Seller | undefined;
}

const toTens = (price: number): number => Math.round(price / 10) * 10;

/** No roll of the dice depends on the day, so a listing stays itself as days pass. */
export function listingOn(day: number, origin: Origin): Listing {
  const { nature, numbers, part, idOfRepost, arrivesOnDay = 0 } = origin;
  const dice = new Dice(origin.id);
  const fate = origin.churn ? fateOn(day, origin.id, arrivesOnDay) : UNCHANGED;
  const reposts = idOfRepost && origin.churn ? repostDays(fate.leftOnDay ?? day, origin.id, arrivesOnDay) : [];
  const id = idOfRepost && reposts.length > 0 ? idOfRepost(reposts.length) : origin.id;
  const [city, citySlug] = dice.pick(CITIES);

  const pieces = nature === 'set' ? dice.pick([2, 4, 4]) : 1;
  const asked = drawUnitPrice(origin, dice);
  const price = asked === null ? null : toTens(asked * fate.priceFactor) * pieces;
  const cardFactor = nature === 'cardPrice' ? dice.pick([0.97, 1.03]) : 1;
  const discounted = nature === 'genuine' && dice.chance(0.15);

  const viewsPerDay = dice.integer(1, 30);
  const earlierViews = dice.integer(40, 2500);
  const countsSinceDay = Math.max(fate.counterFellOnDay ?? arrivesOnDay, ...reposts);
  const start = countsSinceDay === arrivesOnDay ? earlierViews : 0;
  const uneven = idOfRepost && id;
  const { views, viewsToday } = viewsOn(day, { start, sinceDay: countsSinceDay, perDay: viewsPerDay, uneven });
  const listed = day >= arrivesOnDay && fate.leftOnDay === null;

  return {
    id,
    nature,
    path: `/${citySlug}/zapchasti_i_aksessuary/${part.slug}_${encodeURIComponent(numbers[0].toLowerCase())}_${id}`,
    ...writeAdvert(nature, part, numbers, dice),
    price,
    cardPrice: price === null || cardFactor === 1 ? price : toTens(price * cardFactor),
    oldPrice: discounted && price !== null ? toTens(price * 1.1) : null,
    pieces,
    seller: origin.seller ?? drawSeller(origin.place, dice),
    city,
    ageHours: dice.integer(1, 24 * 20),
    promoted: dice.chance(0.1),
    reserved: nature === 'reserved',
    views: nature === 'noViews' ? null : views,
    viewsPerDay,
    viewsToday,
    countsSinceDay,
    listed,
    soldOnDay: fate.leftOnDay,
    leastPrice: origin.goingPrice < LEAST_USUAL_PRICE ? origin.goingPrice / 3 : 1000,
    card: !listed || nature === 'removed' ? 'missing' : nature === 'closed' ? 'closed' : 'open',
  };
}

/** The same advert once more, under another id and with a counter of its own. */
export function repeatOf(original: Listing, id: string, day: number): Listing {
  const dice = new Dice(id);
  const viewsPerDay = dice.integer(1, 10);
  const counter = viewsOn(day, { start: dice.integer(10, 300), sinceDay: 0, perDay: viewsPerDay });
  return {
    ...original,
    id,
    nature: 'repeat',
    path: original.path.replace(/\d+$/, id),
    ...counter,
    viewsPerDay,
    countsSinceDay: 0,
    soldOnDay: null,
  };
}

function drawUnitPrice({ nature, goingPrice }: Origin, dice: Dice): number | null {
  switch (nature) {
    case 'noPrice':
      return null;
    case 'cheap':
      return dice.between(8, 12);
    case 'bait':
      return goingPrice * dice.between(0.1, 0.15);
    case 'counterfeit':
      return goingPrice * dice.between(0.25, 0.33);
    case 'used':
    case 'aftermarket':
    case 'makerInField':
    case 'falseFields':
    case 'silentCopy':
      return goingPrice * dice.between(0.45, 0.7);
    // These undercut every offer in stock, so a measurement that mistakes one gets a wrong minimum.
    case 'toOrder':
    case 'reserved':
    case 'soldOut':
      return goingPrice * dice.between(0.75, 0.8);
    default:
      return goingPrice * dice.between(0.85, 1.15);
  }
}
