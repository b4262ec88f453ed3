/** Tells a failing site from a failing exit: by whether the same failure has come through every exit, with no page between. */

/** `unanswered` is silence or a 5xx, `blocked` a block or the loading screen, and `limited` the block page under 429. */
export type FailureKind = 'unanswered' | 'blocked' | 'limited';

/** Failures in a row, with the first few distinct things that they happened to. */
export interface Streak {
  count: number;
  urls: string[];
  exits: string[];
  /** The gate's epoch when the first of these requests was granted. */
  epoch?: number;
  /** An exit's id for each failure that was put down to it. */
  blamed?: string[];
  /** Every exit has failed alike, so none is to blame. */
  siteWide?: true;
}

export interface FailedRequest {
  url: string;
  exitId: string;
  epoch: number;
}

/** The most exits that a streak remembers. A pool with more exits at work is never seen to fail as a whole by blocks. */
export const EXITS_COMPARED = 20;

/** So many exits in a row stand for a pool of any size, unless the site's answer is about the address. */
const ENOUGH_EXITS = 5;
const URLS_KEPT = 5;
const BLAMES_KEPT = 5 * EXITS_COMPARED;

const withOneMore = (seen: string[] = [], next: string, most: number) => [...new Set([...seen, next])].slice(0, most);

export function extendStreak(streak: Streak | undefined, { url, exitId, epoch }: FailedRequest): Streak {
  return {
    ...streak,
    count: (streak?.count ?? 0) + 1,
    urls: withOneMore(streak?.urls, url, URLS_KEPT),
    exits: withOneMore(streak?.exits, exitId, EXITS_COMPARED),
    epoch: streak?.epoch ?? epoch,
  };
}

/** True once the failure is shown to be neither one exit's nor one address's. */
export function failsAlike(kind: FailureKind, { count, urls, exits }: Streak, exitsAtWork: string[]): boolean {
  const everyExit = exitsAtWork.every((id) => exits.includes(id));
  const enoughExits = everyExit || exits.length >= ENOUGH_EXITS;
  switch (kind) {
    case 'unanswered':
      return enoughExits && count >= 3 && urls.length >= 2;
    case 'blocked':
      return everyExit && urls.length >= 2;
    case 'limited':
      return enoughExits;
  }
}

/** Adds a failure to its streak, and puts it down to the site or to the exit. */
export function compareFailure(
  kind: FailureKind,
  before: Streak | undefined,
  request: FailedRequest,
  exitsAtWork: string[],
): Streak {
  const streak = extendStreak(before, request);
  // A block names the address, so an only exit that gets one has nothing to be compared with, and rests.
  const comparable = kind !== 'blocked' || streak.exits.length >= 2;
  if (streak.siteWide || (comparable && failsAlike(kind, streak, exitsAtWork)))
    return { ...streak, siteWide: true, blamed: undefined };
  return { ...streak, blamed: [...(streak.blamed ?? []), request.exitId].slice(0, BLAMES_KEPT) };
}
