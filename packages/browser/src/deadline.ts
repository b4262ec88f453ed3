/** The time that a page may take. Waiting for the pace is not the page's doing, so the clock stands still meanwhile. */
export class Deadline {
  readonly #limitMs: number;
  readonly #expire: () => void;
  #usedMs = 0;
  #runningSince: number | null = null;
  #timer: NodeJS.Timeout | undefined;
  #ended = false;

  constructor(limitMs: number, expire: () => void) {
    this.#limitMs = limitMs;
    this.#expire = expire;
    this.#run();
  }

  /** Milliseconds until this share of the time is used. */
  until(share: number): number {
    const running = this.#runningSince === null ? 0 : performance.now() - this.#runningSince;
    return this.#limitMs * share - this.#usedMs - running;
  }

  async notCounting<T>(wait: Promise<T>): Promise<T> {
    this.#halt();
    return wait.finally(() => this.#run());
  }

  end(): void {
    this.#ended = true;
    this.#halt();
  }

  #run(): void {
    if (this.#ended || this.#runningSince !== null) return;
    this.#timer = setTimeout(this.#expire, Math.max(this.until(1), 0));
    this.#runningSince = performance.now();
  }

  #halt(): void {
    clearTimeout(this.#timer);
    this.#usedMs = this.#limitMs - this.until(1);
    this.#runningSince = null;
  }
}
