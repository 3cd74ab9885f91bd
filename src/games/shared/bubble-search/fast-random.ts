import type { Dice } from '../../../engine/dice';

/** A xorshift generator for inner loops, where the game's own dice would take too long. */
export class FastRandom {
  /** In a typed array, because a field would box every value beyond 31 bits. */
  private readonly state: Int32Array;

  constructor(dice: Dice) {
    this.state = Int32Array.of(1 + dice.below(2 ** 31 - 1));
  }

  /** A number from 0 up to, but not including, 1. */
  fraction(): number {
    let bits = this.state[0];
    bits ^= bits << 13;
    bits ^= bits >>> 17;
    bits ^= bits << 5;
    this.state[0] = bits;
    return (bits >>> 8) / 2 ** 24;
  }

  /** A whole number from 0 up to, but not including, `count`. */
  below(count: number): number {
    return (this.fraction() * count) | 0;
  }

  /**
   * An exponentially distributed number: at least 1 half of the time, at least 2 a quarter of the
   * time, and so on. It approximates `-Math.log2`, whose last digit may differ between machines.
   */
  exponential(): number {
    const bits = 1 + this.below(2 ** 24);
    const zeros = Math.clz32(bits);
    return zeros - 6 - bits / (1 << (31 - zeros));
  }
}
