import type { EventBody, HoldNote } from '../events.ts';

/** The fleet at one moment. Times are the database's, in milliseconds. */
export interface FleetSight {
  now: number;
  /** Some run is meant to be moving. */
  working: boolean;
  /** For each open run, and each that was open at the last sight: a count that changes whenever work is done on it. */
  steps: Record<string, number>;
  /** The ids of the open runs. */
  open: string[];
  holds: (HoldNote & { needsPerson: boolean })[];
}

/** What has been seen and told so far. */
export interface Episodes {
  seenAt: number;
  steps: Record<string, number>;
  /** Since when there has been work, and none of it done. */
  stillSince: number | null;
  stallTold: boolean;
  /** The holds that a person has been called to, by reason and page. */
  calls: Record<string, { heldAt: number; movedSince: boolean }>;
}

export const NO_EPISODES: Episodes = { seenAt: 0, steps: {}, stillSince: null, stallTold: false, calls: {} };

export interface EpisodeLimits {
  stallMs: number;
  /** A hold lifts for a moment at each new try, so it must stay away for this long to be over. */
  quietMs: number;
  /** After a longer gap between sights, nobody was watching. */
  gapMs: number;
}

function followCalls(before: Episodes, sight: FleetSight, moved: boolean, { quietMs }: EpisodeLimits) {
  const calls: Episodes['calls'] = {};
  const events: EventBody[] = [];
  for (const [key, call] of Object.entries(before.calls)) {
    const movedSince = call.movedSince || moved || !sight.working;
    if (!movedSince || sight.now - call.heldAt < quietMs) calls[key] = { ...call, movedSince };
  }
  for (const { needsPerson, ...hold } of sight.holds) {
    if (!needsPerson) continue;
    const key = `${hold.reason} ${hold.path}`;
    if (!before.calls[key] && !calls[key]) events.push({ type: 'person.needed', data: { hold } });
    calls[key] = { heldAt: sight.now, movedSince: false };
  }
  return { calls, events };
}

function followStall(before: Episodes, sight: FleetSight, moved: boolean, { stallMs, gapMs }: EpisodeLimits) {
  const { now, working } = sight;
  const { stillSince, stallTold } = before;
  const since = new Date(stillSince ?? now).toISOString();
  const events: EventBody[] = [];
  if (moved || !working) {
    // Work that a person paused or cancelled has not resumed.
    if (moved && stallTold) events.push({ type: 'fleet.resumed', data: { since } });
    return { stillSince: working ? now : null, stallTold: false, events };
  }
  if (stallTold) return { stillSince, stallTold, events };
  if (stillSince === null || Math.abs(now - before.seenAt) > gapMs) return { stillSince: now, stallTold, events };
  if (now - stillSince < stallMs) return { stillSince, stallTold, events };
  const [hold = null] = sight.holds.map(({ reason, text, path }) => ({ reason, text, path }));
  events.push({ type: 'fleet.stalled', data: { since, hold } });
  return { stillSince, stallTold: true, events };
}

/** Gives each episode its events once, however many processes watch and however often. */
export function followEpisodes(before: Episodes, sight: FleetSight, limits: EpisodeLimits) {
  // Another process has looked since. A sight that is far older means that the clock was set back.
  if (sight.now <= before.seenAt && before.seenAt - sight.now < limits.gapMs) return { episodes: before, events: [] };
  const moved = Object.entries(before.steps).some(([id, steps]) => (sight.steps[id] ?? steps) !== steps);
  const { events: called, calls } = followCalls(before, sight, moved, limits);
  const { events: stalled, ...stall } = followStall(before, sight, moved, limits);
  const steps = Object.fromEntries(Object.entries(sight.steps).filter(([id]) => sight.open.includes(id)));
  return { episodes: { seenAt: sight.now, steps, calls, ...stall }, events: [...called, ...stalled] };
}
