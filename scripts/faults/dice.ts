import { createHash } from 'node:crypto';

export interface Dice {
  between(least: number, most: number): number;
  shuffled<T>(items: readonly T[]): T[];
}

export function seededDice(seed: number): Dice {
  let throws = 0;
  const next = () => createHash('sha256').update(`${seed}:${throws++}`).digest().readUInt32BE() / 2 ** 32;
  return {
    between: (least, most) => least + next() * (most - least),
    shuffled: (items) =>
      items
        .map((item) => ({ item, place: next() }))
        .sort((a, b) => a.place - b.place)
        .map(({ item }) => item),
  };
}
