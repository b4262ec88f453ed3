import { hash } from './dice.ts';

// Fifteen digits: as many as a spreadsheet keeps, and enough for 300,000 numbers not to meet.
const FIRST_ID = 1e14;
const BLOCK_SIZE = 32;
const BLOCKS = 2.8e13;
const GENERATION_SIZE = 50_000;

/**
 * Hands out ids in blocks that depend on the seed and the number alone, and remembers whose the latest blocks are.
 * Forgetting costs little: a card's full address names its number too.
 */
export class ItemIds {
  readonly #seed: number | string;
  #recent = new Map<number, string>();
  #older = new Map<number, string>();

  constructor(seed: number | string) {
    this.#seed = seed;
  }

  issue(number: string, series: string, place: number): string {
    const block = hash(this.#seed, number, series, Math.floor(place / BLOCK_SIZE)) % BLOCKS;
    if (this.#recent.size >= GENERATION_SIZE) [this.#older, this.#recent] = [this.#recent, new Map()];
    this.#recent.set(block, number);
    return String(FIRST_ID + block * BLOCK_SIZE + (place % BLOCK_SIZE));
  }

  numberOf(itemId: string): string | undefined {
    const block = Math.floor((Number(itemId) - FIRST_ID) / BLOCK_SIZE);
    return this.#recent.get(block) ?? this.#older.get(block);
  }
}
