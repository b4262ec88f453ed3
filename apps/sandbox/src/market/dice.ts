/** A 53-bit hash, the widest that a JavaScript number holds exactly. */
export function hash(...parts: readonly (string | number)[]): number {
  const text = parts.join('\n');
  let low = 0x811c9dc5;
  let high = 0x2545f491;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    low = stir(low ^ code);
    high = stir(high + low);
  }
  return (high >>> 11) * 2 ** 32 + stir(low ^ high);
}

function stir(word: number): number {
  let mixed = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return (mixed ^ (mixed >>> 16)) >>> 0;
}

/** Random choices that depend on nothing but the constructor's arguments. */
export class Dice {
  #state: number;

  constructor(...seed: readonly (string | number)[]) {
    this.#state = hash(...seed) % 2 ** 32;
  }

  between(least: number, most: number): number {
    this.#state = (this.#state + 0x9e3779b9) >>> 0;
    return least + (stir(this.#state) / 2 ** 32) * (most - least);
  }

  /** Both ends included. */
  integer(least: number, most: number): number {
    return Math.floor(this.between(least, most + 1));
  }

  chance(probability: number): boolean {
    return this.between(0, 1) < probability;
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.integer(0, choices.length - 1)] as T;
  }

  hex(length: number): string {
    let digits = '';
    while (digits.length < length) digits += this.integer(0x1000000, 0x1ffffff).toString(16).slice(1);
    return digits.slice(0, length);
  }

  shuffled<T>(items: readonly T[]): T[] {
    return items
      .map((item) => ({ item, rank: this.between(0, 1) }))
      .sort((a, b) => a.rank - b.rank)
      .map(({ item }) => item);
  }
}
