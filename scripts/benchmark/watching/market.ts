/** Made-up markets whose adverts come, go and change their prices at known rates. */
import { hasMoved, type Interest, stakeOf } from '@zamer/domain';

import { type Dice, quickDice } from './dice.ts';

export interface Advert {
  itemId: string;
  /** Only its card tells that a `usedOnCard` is used. */
  nature: 'genuine' | 'usedOnCard' | 'used' | 'aftermarket';
  price: number;
  viewsPerDay: number;
  listedOn: number;
}

export interface Day {
  /** The same array for as long as nothing changes. */
  adverts: readonly Advert[];
  /** The cheapest genuine advert's, and the roubles that ride on it. */
  price: number | null;
  stake: number;
}

export interface SimulatedPart {
  number: string;
  dealer: Omit<Interest, 'market'>;
  /** A crowded search takes more than one. */
  pages: number;
  /** From day 0, on which every strategy makes the same first pass. */
  days: Day[];
  /** Moves of the price a day, over a year that follows the simulated days. */
  trueRate: number;
}

/** The spreads are standard deviations of logarithms. */
export interface Climate {
  name: string;
  skewed: boolean;
  /** The median number of events a day in one part's market. */
  events: number;
  /** How far a dear part's market is also a busy one, from 0 to 1. */
  link: number;
}

export const CLIMATES: Climate[] = [
  { name: 'Skewed', skewed: true, events: 0.12, link: 0 },
  { name: 'Skewed, dear parts busier', skewed: true, events: 0.12, link: 0.6 },
  { name: 'Even', skewed: false, events: 0.2, link: 0 },
];

const SPREAD = { price: 0.9, events: 1.2, views: 0.8, offers: 0.12 };
const SHARE = { stocked: 0.12, dead: 0.25, crowded: 0.025, usedOnCard: 0.15, repricing: 0.5 };
const YEAR = 365;

function cheapest(adverts: readonly Advert[]): number | null {
  const prices = adverts.flatMap(({ nature, price }) => (nature === 'genuine' ? price : []));
  return prices.length > 0 ? Math.min(...prices) : null;
}

function dayOf(adverts: readonly Advert[], dealer: SimulatedPart['dealer']): Day {
  const price = cheapest(adverts);
  const genuine = adverts.filter(({ nature }) => nature === 'genuine');
  const views = genuine.reduce((sum, { viewsPerDay }) => sum + viewsPerDay, 0);
  const netMargin = price === null ? null : price - dealer.cost!;
  const score = netMargin === null ? null : (netMargin * views) / (genuine.length + 1);
  return { adverts, price, stake: stakeOf({ ...dealer, market: { price, netMargin, score } }) };
}

function makePart(index: number, { skewed, events, link }: Climate, days: number, dice: Dice): SimulatedPart {
  const skew = (spread: number, normal = dice.normal()) => (skewed ? Math.exp(spread * normal) : 1);
  const happens = (share: number) => skewed && dice.next() < share;
  const dearness = dice.normal();
  const going = Math.max(7000 * skew(SPREAD.price, dearness), 2000);
  const isDead = happens(SHARE.dead);
  const rate =
    (isDead ? 0.1 : 1) * events * skew(SPREAD.events, link * dearness + Math.sqrt(1 - link ** 2) * dice.normal());
  const views = 1.5 * skew(SPREAD.views);
  const usualOffers = isDead ? 0.3 : skewed ? 2 + 5 * dice.next() : 4.5;
  const dealer = {
    starred: false,
    advertised: false,
    stock: happens(SHARE.stocked) ? Math.ceil(4 * dice.next()) : null,
    cost: Math.round(going * (skewed ? 0.55 + 0.55 * dice.next() : 0.5)),
    ownPrice: null,
  };

  let listed = 0;
  const asked = (share = 1) => Math.round((going * share * Math.exp(SPREAD.offers * dice.normal())) / 10) * 10;
  const advert = (listedOn: number, nature: Advert['nature'], share?: number): Advert => ({
    itemId: String((index + 1) * 100_000 + listed++),
    nature,
    price: asked(share),
    viewsPerDay: views * (0.5 + dice.next()),
    listedOn,
  });
  const offer = (day: number) => advert(day, dice.next() < SHARE.usedOnCard ? 'usedOnCard' : 'genuine');
  function afterEvent(offers: readonly Advert[], day: number): readonly Advert[] {
    const chosen = offers[Math.floor(dice.next() * offers.length)];
    if (chosen && dice.next() < SHARE.repricing)
      return offers.map((each) => (each === chosen ? { ...each, price: asked() } : each));
    const arrives = dice.next() < usualOffers / (usualOffers + (3 * offers.length ** 2) / (1 + 2 * usualOffers));
    if (!arrives) return offers.filter((each) => each !== chosen);
    return chosen || dice.next() < usualOffers ? [...offers, offer(day)] : offers;
  }

  const others = [advert(-30, 'used', 0.4), advert(-30, 'aftermarket', 0.35)].slice(0, isDead ? 1 : 2);
  let offers: readonly Advert[] = Array.from({ length: Math.round(usualOffers) }, () => offer(-30));
  const history = [dayOf([...offers, ...others], dealer)];
  let moves = 0;
  for (let day = 1; day <= days + YEAR; day++) {
    const before = offers;
    for (let left = dice.poisson(rate); left > 0; left--) offers = afterEvent(offers, day);
    if (day <= days) history.push(offers === before ? history.at(-1)! : dayOf([...offers, ...others], dealer));
    else if (offers !== before && hasMoved(cheapest(before), cheapest(offers))) moves++;
  }
  return {
    number: `7Q5${400_000 + index}`,
    dealer,
    pages: happens(SHARE.crowded) ? 3 : 1,
    days: history,
    trueRate: -Math.log(1 - (moves + 0.5) / (YEAR + 1)),
  };
}

export function makeMarket(climate: Climate, parts: number, days: number, seed: number): SimulatedPart[] {
  const dice = quickDice(seed);
  return Array.from({ length: parts }, (_, index) => makePart(index, climate, days, dice));
}
