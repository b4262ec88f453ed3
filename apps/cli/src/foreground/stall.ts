/** Between two looks at a run, a longer gap than this is time for which the process did not run. */
const LONGEST_STEP_MS = 5000;

/**
 * Measures how long a run has stood still while this process could have moved it. The monotonic clock ignores a change of
 * the time of day, but on some systems it runs on while a laptop sleeps, so each step counts only up to a limit.
 */
export class StallClock {
  #stalledMs = 0;
  #readAt: number;

  constructor(private readonly now = () => performance.now()) {
    this.#readAt = now();
  }

  reset(): void {
    this.#stalledMs = 0;
    this.#readAt = this.now();
  }

  read(): number {
    const now = this.now();
    this.#stalledMs += Math.min(now - this.#readAt, LONGEST_STEP_MS);
    this.#readAt = now;
    return this.#stalledMs;
  }
}
