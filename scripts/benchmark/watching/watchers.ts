/** The strategies that spend an allowance on looks. They differ only in which parts they choose. */
import {
  chooseLooks,
  DAY_MS,
  type Figures,
  hasMoved,
  learn,
  lookPolicy,
  marketSeenIn,
  matters,
  NO_PAST,
  type PlannedPart,
  planWatch,
  type WatchedPart,
} from '@zamer/domain';

import type { SimulatedPart } from './market.ts';
import { type Look, Observer, timeOf } from './observer.ts';
import { NOTHING, score, type Tally } from './tally.ts';

export type Chooser = 'planner' | 'told the rates' | 'rotation';

export interface FirstPass {
  observer: Observer;
  figures: Figures;
}

export function firstLook(part: SimulatedPart): FirstPass {
  const observer = new Observer(part);
  return { observer, figures: observer.look(0, lookPolicy(false)).figures };
}

export interface Watched extends Tally {
  looks: number;
  /** Part-days of the parts that matter and have a price, and those on which their demand was known. */
  mattering: number;
  withDemand: number;
}

export function watch(firstPass: readonly FirstPass[], days: number, allowance: number, chooser: Chooser): Watched {
  const observers = firstPass.map(({ observer }) => new Observer(observer.part, observer));
  const latest = firstPass.map(({ figures }) => figures);
  const parts = observers.map(({ part }, index): WatchedPart => {
    const known = { since: +timeOf(0), past: NO_PAST, pages: part.pages, market: marketSeenIn(latest[index]!) };
    return { ...part.dealer, ...known, partId: String(index) };
  });
  const trueRate = ({ partId }: WatchedPart) => observers[+partId]!.part.trueRate;
  const tally: Watched = { ...NOTHING, looks: 0, mattering: 0, withDemand: 0 };

  function look({ part, reason }: PlannedPart, day: number): Look {
    const seen = observers[+part.partId]!.lookAgain(day, lookPolicy(matters(reason)));
    const moved = hasMoved(part.market!.price, seen.figures.marketPrice);
    part.past = learn(part.past, (+timeOf(day) - part.since) / DAY_MS, moved);
    part.since = +timeOf(day);
    part.market = marketSeenIn(seen.figures);
    latest[+part.partId] = seen.figures;
    return seen;
  }

  for (let day = 1, limit = 0; day <= days; day++) {
    const plan = planWatch(parts, allowance, chooser === 'told the rates' ? trueRate : undefined);
    const line =
      chooser === 'rotation'
        ? plan.toSorted((a, b) => a.part.since - b.part.since)
        : chooseLooks(plan, 2 * allowance, timeOf(day));
    // What a day leaves unspent is lost, and the cards of its last look are paid for on the next.
    limit = Math.min(limit, tally.requests) + allowance;
    for (const each of line) {
      if (tally.requests >= limit) break;
      tally.requests += look(each, day).requests;
      tally.looks++;
    }
    for (const [index, { part, reason }] of plan.entries()) {
      score(tally, part.market!.price, observers[index]!.part.days[day]!);
      if (!matters(reason) || part.market!.price === null) continue;
      tally.mattering++;
      if (latest[index]!.score !== null) tally.withDemand++;
    }
  }
  return tally;
}
