import type { Dice } from './dice.ts';
import { NATURES, type Nature, type Profile } from './nature.ts';

/** Fewer honest sellers than this leave room for doubt about a low price. */
export const WITNESSES_OF_BAIT = 4;
/** Below this, a tenth of the going price would fail the minimum price and not be bait. */
export const LEAST_PRICE_FOR_BAIT = 11_000;
/** A part under this is a cheap one, whose real prices may be below 1,000. */
export const LEAST_USUAL_PRICE = 1500;
const LEAST_PRICE = 200;
const MOST_LISTINGS = 5000;
const SETTINGS = ['price', 'carousel', 'otherCities', 'substitutes', 'churn', 'lively', 'shops'];

/** Each nature as many times as its odds say. */
export function urnOf(odds: Partial<Record<Nature, number>>): Nature[] {
  return NATURES.flatMap((nature) => Array<Nature>(odds[nature] ?? 0).fill(nature));
}

const URN = urnOf({
  genuine: 36,
  set: 3,
  noViews: 2,
  cardPrice: 3,
  usedOnCard: 3,
  usedLate: 2,
  analogLate: 2,
  removed: 1,
  closed: 1,
  used: 17,
  aftermarket: 13,
  otherPart: 10,
  noPrice: 4,
  cheap: 3,
});

/** The stock of a number that nobody forced. */
export function drawProfile(dice: Dice): Profile {
  const profile: Profile = {
    carousel: dice.chance(0.25),
    otherCities: dice.chance(0.2),
    substitutes: dice.chance(0.5),
    churn: true,
    shops: true,
  };
  if (dice.chance(0.08)) return profile;

  const crowded = dice.chance(0.025);
  if (crowded) {
    profile.used = dice.integer(20, 50);
    profile.aftermarket = dice.integer(15, 40);
    profile.otherPart = dice.integer(10, 30);
  }
  for (let left = crowded ? 16 : dice.integer(1, 11); left > 0; left--) {
    const nature = dice.pick(URN);
    profile[nature] = (profile[nature] ?? 0) + 1;
  }
  const genuine = profile.genuine ?? 0;
  if (genuine > 0 && dice.chance(0.12)) profile.repeat = 1;
  if (genuine >= WITNESSES_OF_BAIT && dice.chance(0.4)) profile.bait = 1;
  return profile;
}

/** Refuses a forced stock that has no certain right answer. */
export function checkProfile(number: string, profile: Profile): void {
  const refuse = (reason: string): never => {
    throw new RangeError(`The sandbox cannot stock ${number}: ${reason}.`);
  };
  const { genuine = 0, repeat = 0, bait = 0, counterfeit = 0, cheap = 0, price = Infinity } = profile;
  for (const name of Object.keys(profile)) {
    if (!SETTINGS.includes(name) && !NATURES.includes(name as Nature)) {
      refuse(`"${name}" is not one of ${[...NATURES, ...SETTINGS].join(', ')}`);
    }
  }
  for (const nature of NATURES) {
    const count = profile[nature] ?? 0;
    if (!Number.isInteger(count) || count < 0 || count > MOST_LISTINGS) {
      refuse(`${nature} must be a whole number from 0 to ${MOST_LISTINGS}`);
    }
  }
  if (repeat > 0 && genuine === 0) refuse('a repeat needs a genuine listing to repeat');
  if (bait > 0 && genuine < WITNESSES_OF_BAIT) refuse(`bait needs ${WITNESSES_OF_BAIT} genuine listings beside it`);
  if (counterfeit > 0 && genuine < WITNESSES_OF_BAIT)
    refuse(`a counterfeit needs ${WITNESSES_OF_BAIT} genuine listings beside it`);
  const leastPrice = bait > 0 ? LEAST_PRICE_FOR_BAIT : cheap > 0 ? LEAST_USUAL_PRICE : LEAST_PRICE;
  if (!(price >= leastPrice)) refuse(`its price must be at least ${leastPrice}`);
}
