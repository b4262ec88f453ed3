/** Lets a few holders in at a time, in the order in which they asked. */
export class Turns {
  readonly #size: number;
  readonly #line = new Set<() => void>();

  constructor(size: number) {
    this.#size = size;
  }

  /** `leave` gives up the turn, or the place in line. */
  join(): { admitted: Promise<void>; leave: () => void } {
    let admit!: () => void;
    const admitted = new Promise<void>((resolve) => (admit = resolve));
    const callNext = () => [...this.#line].slice(0, this.#size).forEach((holder) => holder());
    this.#line.add(admit);
    callNext();
    return {
      admitted,
      leave: () => {
        this.#line.delete(admit);
        callNext();
      },
    };
  }
}
