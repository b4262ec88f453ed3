export const LATE = Symbol('late');

/** Stops waiting after `ms`. The work goes on, and how it ends no longer matters. */
export async function within<T>(ms: number, work: Promise<T>): Promise<T | typeof LATE> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<typeof LATE>((resolve) => (timer = setTimeout(resolve, Math.max(0, ms), LATE)));
  try {
    return await Promise.race([work, late]);
  } finally {
    clearTimeout(timer);
  }
}

/** For orders to a tab or a browser that may be gone already, which is as good as obeying them. */
export function ignore(): void {}
