/** Work that is due in active runs, and the live workers' job slots. Nothing in backoff is counted, unless it waits for review. */
export interface Backlog {
  searching: number;
  awaitingValidation: number;
  awaitingCards: number;
  dueCards: number;
  catalogSlots: number;
  validationSlots: number;
  cardSlots: number;
}

export interface Room {
  /** For articulums that need a search. */
  searches: number;
  /** For those of a reparse or a refilter, which go straight to validation. */
  validations: number;
}

/** How many `NEW` articulums may start. */
export function roomFor(backlog: Backlog, bufferSize: number): Room {
  const buffered = backlog.awaitingValidation + backlog.awaitingCards;
  // A stopped validation stage also leaves card workers dry, and more searches would not feed them.
  const validationRoom = Math.max(bufferSize, 2 * backlog.validationSlots) - backlog.awaitingValidation;
  const runningDry = backlog.dueCards < 2 * backlog.cardSlots && validationRoom > 0;
  if (buffered >= bufferSize && !runningDry) return { searches: 0, validations: 0 };
  return { searches: Math.max(backlog.catalogSlots - backlog.searching, 0), validations: Math.max(validationRoom, 0) };
}
