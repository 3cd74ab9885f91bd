import type { FastRandom } from './fast-random';
import type { Playout } from './playout';
import type { PopOrder } from './pop-order';
import { type Bubble, columnOf, tagOf } from './search-board';

/** A child is abandoned once more bubbles than this have failed to pop before the big pop. */
const MAX_WAITING = 10;
/** The width of the narrowest band of columns, and the number of widths to choose from. */
const [MIN_BAND, BAND_RANGE] = [3, 8];

/**
 * Makes a child of two solutions: it plays like the donor within a band of columns, and like the
 * other parent elsewhere. Pops far apart hardly affect each other, so this can join the best parts
 * of both.
 */
export class Crossover {
  private readonly order: Int32Array;
  private length = 0;
  /** How much of the donor's order has been merged into `order`. */
  private taken = 0;
  private firstColumn = 0;
  private lastColumn = 0;

  constructor(
    private readonly playout: Playout,
    private readonly random: FastRandom,
  ) {
    this.order = new Int32Array(playout.pointsFor.length);
  }

  /** Plays the child on the playout, which must be at the deal. False if it was abandoned. */
  play(solution: PopOrder, donor: PopOrder): boolean {
    const { playout, order } = this;
    this.chooseBand();
    const bigPop = this.merge(solution, donor);
    playout.board.work += 4 * this.length;
    for (let index = 0; index < this.length; index++) {
      if (!playout.offer(order[index]) || playout.waitingCount === 0) continue;
      playout.popWaiting(index < bigPop ? solution.savedColor : 0);
      if (index < bigPop && playout.waitingCount > MAX_WAITING) return false;
    }
    playout.finish();
    return true;
  }

  /** Chooses a few columns, or all the columns on one side of a random cut. */
  private chooseBand(): void {
    const { random } = this;
    const { cols } = this.playout.board;
    const cut = 1 + random.below(cols);
    const kind = random.below(4);
    this.firstColumn = kind === 0 ? 1 : cut;
    this.lastColumn =
      kind === 0 ? cut : kind === 1 ? cols : cut + MIN_BAND - 1 + random.below(BAND_RANGE);
  }

  /**
   * Fills `order` with the child's order of popping, and returns the index of its big pop. Groups
   * that cross the edge of the band are where the two parents' orders are lined up.
   */
  private merge(solution: PopOrder, donor: PopOrder): number {
    const total = solution.order.length - 1;
    let bigPop = total;
    this.length = this.taken = 0;
    for (let index = 0, end; index < total; index = end) {
      end = solution.sizes[index] > 0 ? index + solution.sizes[index] : total;
      if (index === solution.bigPop) {
        this.copyDonorUpTo(donor, donor.bigPop);
        bigPop = this.length;
      } else {
        const sync = this.syncIndex(solution, index, end, donor);
        if (index > solution.bigPop || sync < donor.bigPop) this.copyDonorUpTo(donor, sync);
      }
      for (let at = index; at < end; at++) {
        if (!this.isInBand(solution.order[at])) this.order[this.length++] = solution.order[at];
      }
      if (index === solution.bigPop) {
        this.copyDonorUpTo(donor, donor.bigPop + donor.sizes[donor.bigPop]);
      }
    }
    this.copyDonorUpTo(donor, total);
    return bigPop;
  }

  /**
   * For a group that crosses the band's edge, where the donor first pops a bubble of it; else 0.
   */
  private syncIndex(solution: PopOrder, start: number, end: number, donor: PopOrder): number {
    let first = donor.order.length;
    let inBand = 0;
    for (let at = start; at < end; at++) {
      if (!this.isInBand(solution.order[at])) continue;
      first = Math.min(first, donor.indexByTag[tagOf(solution.order[at])]);
      inBand++;
    }
    return inBand > 0 && inBand < end - start ? first : 0;
  }

  private copyDonorUpTo({ order }: PopOrder, index: number): void {
    for (; this.taken < index; this.taken++) {
      if (this.isInBand(order[this.taken])) this.order[this.length++] = order[this.taken];
    }
  }

  private isInBand(bubble: Bubble): boolean {
    return columnOf(bubble) >= this.firstColumn && columnOf(bubble) <= this.lastColumn;
  }
}
