/** Watching beside fixed schedules, rotation and a planner that is told the rates. See docs/watching.md. */
import { chooseLooks, planWatch, type WatchedPart } from '@zamer/domain';

import { quickDice } from './watching/dice.ts';
import { type Climate, CLIMATES, makeMarket } from './watching/market.ts';
import { timeOf } from './watching/observer.ts';
import { combinations, inCommon, type Schedule, schedulesOf } from './watching/schedules.ts';
import type { Tally } from './watching/tally.ts';
import { firstLook, type FirstPass, watch } from './watching/watchers.ts';

const DAYS = 60;
/** Requests a day for each part. */
const ALLOWANCE = 0.2;
const BEST_SHARE = 0.1;

/** The lists that a diligent dealer would keep, from what the first pass showed. */
function listsOf(firstPass: FirstPass[]) {
  const stock = firstPass.filter(({ observer }) => observer.part.dealer.stock);
  const buys = firstPass
    .filter(({ observer }) => !observer.part.dealer.stock)
    .sort((a, b) => (b.figures.netMargin ?? -1e9) - (a.figures.netMargin ?? -1e9));
  const best = buys.splice(0, firstPass.length * BEST_SHARE);
  return Object.entries({ stock, 'best tenth': best, 'the rest': buys })
    .filter(([, list]) => list.length > 0)
    .map(([name, list]) => ({ name, schedules: schedulesOf(list.map(({ observer }) => observer.part)) }));
}

function measureClimate(climate: Climate, parts: number, seed: number) {
  const market = makeMarket(climate, parts, DAYS, seed);
  const firstPass = market.map((part) => firstLook(part));
  const allowance = Math.round(parts * ALLOWANCE);
  const stake = market.flatMap(({ days }) => days.slice(1)).reduce((sum, day) => sum + day.stake, 0);
  const summary = ({ requests, right, rightDays }: Tally) => ({
    requestsADay: requests / DAYS,
    accuracy: right / stake,
    unweighted: rightDays / (parts * DAYS),
  });
  const tally = watch(firstPass, DAYS, allowance, 'planner');
  const named = (schedule: Schedule | undefined) => (schedule ? { ...summary(schedule), name: schedule.name } : null);
  const rival = (schedules: Schedule[]) => ({
    sameRequests: named(
      schedules.filter(({ requests }) => requests <= tally.requests).sort((a, b) => b.right - a.right)[0],
    ),
    sameAccuracy: named(
      schedules.filter(({ right }) => right >= tally.right).sort((a, b) => a.requests - b.requests)[0],
    ),
  });
  const lists = listsOf(firstPass);
  return {
    name: climate.name,
    skewed: climate.skewed,
    planner: {
      ...summary(tally),
      requestsALook: tally.requests / tally.looks,
      demandKnown: tally.withDemand / tally.mattering,
    },
    told: summary(watch(firstPass, DAYS, allowance, 'told the rates')),
    rotation: summary(watch(firstPass, DAYS, allowance, 'rotation')),
    oneList: rival(inCommon(lists)),
    splitLists: rival(combinations(lists)),
  };
}

/** CPU seconds to plan a long list and choose a round from it. */
function timePlanning(count: number): number {
  const dice = quickDice(1);
  const parts = Array.from({ length: count }, (_, index): WatchedPart => {
    const price = 7000 * Math.exp(dice.normal());
    const market = { price, netMargin: price * (dice.next() - 0.5), score: null };
    const dealer = { starred: false, advertised: false, stock: dice.poisson(0.1), cost: null, ownPrice: null };
    const past = { moves: dice.poisson(3), days: 60 };
    return { ...dealer, market, past, partId: String(index), pages: 1, since: +timeOf(-30 * dice.next()) };
  });
  const before = process.cpuUsage();
  chooseLooks(planWatch(parts, count * ALLOWANCE), (count * ALLOWANCE) / 24, timeOf(0));
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

const parts = Number(process.argv[2]);
const figures = {
  parts,
  days: DAYS,
  planning: { parts: 100 * parts, cpuSeconds: timePlanning(100 * parts) },
  climates: CLIMATES.map((climate, index) => measureClimate(climate, parts, index + 1)),
};
export type WatchFigures = typeof figures;
console.log(JSON.stringify(figures));
