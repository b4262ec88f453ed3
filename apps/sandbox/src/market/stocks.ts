/** Whole markets, each a value for the `stock` option. */
import { Dice } from './dice.ts';
import type { Nature, Profile } from './nature.ts';
import { drawProfile, urnOf, WITNESSES_OF_BAIT } from './profile.ts';

interface KindOfPart {
  /** Among 80 real parts. */
  parts: number;
  meanListings: number;
  genuine: (listings: number, dice: Dice) => number;
  /** The odds among its other listings. */
  others: Nature[];
}

const GENUINE = urnOf({ genuine: 14, numberInField: 2, toOrder: 2, set: 1, cardPrice: 1 });

/**
 * Counted in 1,050 real, model-labelled listings. One whose text does not settle it is `silent` here. The sample has no
 * cards, so it is an assumption that they give away one in twenty of the copies and used parts.
 */
const REAL_PARTS: KindOfPart[] = [
  {
    parts: 44,
    meanListings: 10.9,
    genuine: () => 0,
    others: urnOf({ aftermarket: 265, analogOnCard: 14, used: 80, usedOnCard: 4, silent: 59, otherPart: 56, cheap: 2 }),
  },
  {
    parts: 19,
    meanListings: 7.3,
    genuine: (_, dice) => (dice.chance(6 / 19) ? 2 : 1),
    others: urnOf({ aftermarket: 44, analogOnCard: 2, used: 9, silent: 39, otherPart: 14, cheap: 6 }),
  },
  {
    parts: 17,
    meanListings: 25.4,
    genuine: (listings, dice) => Math.max(3, Math.round(listings * dice.between(0.1, 0.57))),
    others: urnOf({ aftermarket: 76, analogOnCard: 4, used: 19, usedOnCard: 1, silent: 57, otherPart: 121, cheap: 2 }),
  },
];
const KINDS = REAL_PARTS.flatMap((kind) => Array<KindOfPart>(kind.parts).fill(kind));

function realProfile(number: string, size?: number): Profile {
  const dice = new Dice(number, 'real mix');
  const kind = dice.pick(KINDS);
  // The sum of two exponential draws has the sample's shape: mostly short searches, and a few long ones.
  const drawn = (-kind.meanListings / 2) * Math.log((1 - dice.between(0, 1)) * (1 - dice.between(0, 1)));
  const listings = size ?? Math.max(1, Math.round(drawn));
  const genuine = kind.genuine(listings, dice);
  const profile: Profile = { churn: true, shops: true };
  for (let nth = 0; nth < Math.max(listings, genuine); nth++) {
    const nature = dice.pick(nth < genuine ? GENUINE : kind.others);
    profile[nature] = (profile[nature] ?? 0) + 1;
  }
  return profile;
}

function doubtfulProfile(number: string): Profile {
  const dice = new Dice(number, 'doubtful');
  if (dice.chance(0.2)) return { silentCopy: dice.integer(3, 6), aftermarket: dice.integer(2, 5), shops: true };
  const profile = drawProfile(dice);
  const counterfeit = (profile.genuine ?? 0) >= WITNESSES_OF_BAIT ? 1 : 0;
  return { ...profile, counterfeit, silentCopy: profile.aftermarket ? dice.integer(0, 2) : 0 };
}

function livelyProfile(number: string): Profile {
  const dice = new Dice(number, 'lively');
  const cheapPart = { price: dice.integer(30, 120) * 10, genuine: dice.integer(3, 7), aftermarket: dice.integer(0, 3) };
  return { ...(dice.chance(0.2) ? cheapPart : drawProfile(dice)), churn: true, lively: true, shops: true };
}

export const STOCKS = {
  /** The mix of real searches. */
  real: (number: string): Profile => realProfile(number),
  /** The same kinds of part, each with twenty listings. */
  twenty: (number: string): Profile => realProfile(number, 20),
  /** The default market with copies that no page gives away. One number in five has nothing but copies. */
  doubtful: doubtfulProfile,
  /** The default market with views that vary and adverts that are reposted. One part in five goes for 1,200 or less. */
  lively: livelyProfile,
};
