import type { RunProgress } from './status.ts';

/** A search page and about four cards: the guess for a number that was never measured. */
export const CARDS_PER_ARTICULUM = { all: 4, cheapest: 1.5, none: 0 };

/** What the time left is worked out from. */
export type Workload = Pick<
  RunProgress,
  'id' | 'status' | 'total' | 'states' | 'cards' | 'carriedCards' | 'searchPages'
> & { rank: number; expectedRequests: number };

/** From the requests that the run's articulums have needed so far. */
export function requestsLeft(run: Workload): number {
  const { states, cards, total } = run;
  const unjudged = states.NEW + states.CATALOG_PARSING + states.CATALOG_PARSED + states.VALIDATING;
  const asked = run.searchPages + cards.pending + cards.success + cards.unavailable + cards.error - run.carriedCards;
  // The guess weighs as much as three articulums, so that the first few do not swing the estimate.
  const each = (asked + (3 * run.expectedRequests) / Math.max(total, 1)) / (total - unjudged + 3);
  return unjudged * each + cards.pending;
}

/** Turns of the pace until `requests` at this rank are made. A higher run goes first, and an equal one takes every other turn. */
export function turnsFor(requests: number, rank: number, others: readonly Workload[]): number {
  if (requests === 0) return 0;
  return others
    .filter((other) => other.status === 'running' && other.rank <= rank)
    .reduce((turns, other) => turns + Math.min(requestsLeft(other), other.rank < rank ? Infinity : requests), requests);
}

/** At the given requests a minute, beside whichever of `runs` are running. */
export function secondsLeft(run: Workload, pace: number | null, runs: readonly Workload[] = []): number | null {
  if (run.status === 'finished') return 0;
  if (!pace || run.status !== 'running') return null;
  const others = runs.filter(({ id }) => id !== run.id);
  return Math.ceil((turnsFor(requestsLeft(run), run.rank, others) * 60) / pace);
}
