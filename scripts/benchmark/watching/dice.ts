export interface Dice {
  /** From 0 up to 1. */
  next(): number;
  normal(): number;
  poisson(mean: number): number;
}

/** Lehmer's generator. A market takes millions of throws, which is too many to hash one by one. */
export function quickDice(seed: number): Dice {
  const MODULUS = 2 ** 31 - 1;
  let state = (seed * 1_000_003) % MODULUS || 1;
  const next = () => (state = (state * 48_271) % MODULUS) / MODULUS;
  return {
    next,
    normal: () => Math.sqrt(-2 * Math.log(next())) * Math.cos(2 * Math.PI * next()),
    poisson(mean) {
      let count = 0;
      for (let waited = -Math.log(next()); waited < mean; waited -= Math.log(next())) count++;
      return count;
    },
  };
}
