import pTimeout from 'p-timeout';

export const LATE = Symbol('late');

/** Stops waiting after `ms`. The work goes on, and how it ends no longer matters. */
export const unlessLate = <T>(ms: number, work: Promise<T>): Promise<T | typeof LATE> =>
  pTimeout(work, { milliseconds: Math.max(ms, 1), fallback: (): typeof LATE => LATE });

/** For orders to a tab or a browser that may be gone already, which is as good as obeying them. */
export function ignore(): void {}
