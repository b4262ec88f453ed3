/** Work that is due in the runs that are being served. Nothing in backoff is counted. */
export interface Backlog {
  searching: number;
  awaitingAppraisal: number;
  awaitingCards: number;
  dueCards: number;
}

/** The live workers' job slots, by role. */
export type Slots = Record<'catalog' | 'validation' | 'card', number>;

export interface Room {
  /** For articulums that need a search. */
  searches: number;
  /** For those that bring their searches with them. */
  appraisals: number;
}

/** How many `NEW` articulums may start. */
export function roomFor(backlog: Backlog, slots: Slots, bufferSize: number): Room {
  const buffered = backlog.awaitingAppraisal + backlog.awaitingCards;
  // A stopped validation stage also leaves card workers dry, and more searches would not feed them.
  const appraisalRoom = Math.max(bufferSize, 2 * slots.validation) - backlog.awaitingAppraisal;
  const runningDry = backlog.dueCards < 2 * slots.card && appraisalRoom > 0;
  if (buffered >= bufferSize && !runningDry) return { searches: 0, appraisals: 0 };
  return { searches: Math.max(slots.catalog - backlog.searching, 0), appraisals: Math.max(appraisalRoom, 0) };
}
