import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** A generator's state as plain data, which a game's state can hold. */
export type DiceState = readonly number[];

/**
 * The one source of chance. Saves and replays hold only a seed and moves, so the hash, the
 * generator and the way each method draws are part of the file format.
 */
export class Dice {
  private readonly generator: { getState(): DiceState } & Parameters<typeof uniformInt>[0];

  constructor(state: DiceState) {
    this.generator = xoroshiro128plusFromState(state);
  }

  /** Dice for any text. Seeds that differ in one letter give unrelated draws. */
  static fromSeed(seed: string): Dice {
    return new Dice([1, 2, 3, 4].map((lane) => hash(seed, lane)));
  }

  /** Where the generator stands. Dice made from it go on with the same draws. */
  get state(): DiceState {
    return this.generator.getState();
  }

  /** A whole number from 0 up to, but not including, `count`. */
  below(count: number): number {
    return uniformInt(this.generator, 0, count - 1);
  }

  /** One of the first `colors` colours. */
  color(colors: number): number {
    return 1 + this.below(colors);
  }

  /** One of the items, with equal odds. */
  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)];
  }

  /** Up to `count` different items in random order; by default, all of them. */
  sample<T>(items: readonly T[], count = items.length): T[] {
    const pool = items.slice();
    const taken = Math.min(count, pool.length);
    for (let index = 0; index < taken; index++) {
      const other = index + this.below(pool.length - index);
      [pool[index], pool[other]] = [pool[other], pool[index]];
    }
    return pool.slice(0, taken);
  }
}

function hash(text: string, lane: number): number {
  let value = scramble(Math.imul(lane, 0x9e3779b9));
  for (let index = 0; index < text.length; index++) {
    value = scramble(value + text.charCodeAt(index) + lane);
  }
  return value;
}

function scramble(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return second ^ (second >>> 16);
}
