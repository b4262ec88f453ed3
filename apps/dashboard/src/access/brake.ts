const COST_MS = 1000;
/** A person who mistypes never waits. */
const FREE_MS = 10 * COST_MS;
const LONGEST_WAIT_MS = 5000;

/**
 * Holds each client to one wrong guess a second. A right guess waits as long as a wrong one, or a client that guesses in
 * parallel would know a wrong one by its delay and not wait for it.
 */
export class Brake {
  /** By client: when its wrong guesses will have been paid for. */
  readonly #paidAt = new Map<string, number>();

  /** How long the client's next guess waits for its answer. Null if it is not to be looked at. */
  waitMs(client: string, now: number): number | null {
    const wait = Math.max((this.#paidAt.get(client) ?? now) - now - FREE_MS, 0);
    return wait > LONGEST_WAIT_MS ? null : wait;
  }

  noteWrong(client: string, now: number): void {
    for (const [other, paidAt] of this.#paidAt) if (paidAt <= now) this.#paidAt.delete(other);
    this.#paidAt.set(client, (this.#paidAt.get(client) ?? now) + COST_MS);
  }
}
