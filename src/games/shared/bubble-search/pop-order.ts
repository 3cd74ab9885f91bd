import { type Bubble, type BubbleSearchBoard, colorOf } from './search-board';

/**
 * A solution: a game played to its end, written as the order in which its bubbles pop. Unlike a
 * list of cells, this still makes sense after an earlier move has been changed.
 */
export class PopOrder {
  /** Every bubble: group after group as they pop, then those that are left. */
  readonly order: Int32Array;
  /** The size of the group that starts at each index of `order`; 0 where none does. */
  readonly sizes: Int32Array;
  /** The index in `order` of each bubble, by its tag. */
  readonly indexByTag: Int32Array;
  /** The bubbles left at the end, counted as in `BubbleSearchBoard.counts`. */
  readonly left: Int32Array;
  /** The colour that is saved up for one big pop, or 0. */
  savedColor = 0;
  /** The index in `order` of that pop; if there is none, the index after the last pop. */
  bigPop = 0;
  /** The points of its pops. */
  points = 0;

  constructor(board: BubbleSearchBoard) {
    this.order = new Int32Array(board.counts[0] + 1);
    this.sizes = new Int32Array(board.counts[0] + 1);
    this.indexByTag = new Int32Array(board.tagLimit);
    this.left = board.counts.slice();
  }

  /** How many bubbles pop. */
  get popped(): number {
    return this.order.length - 1 - this.left[0];
  }

  /** The first bubble of each pop, in order: the moves of the game. */
  leaders(): Bubble[] {
    const leaders: Bubble[] = [];
    for (let index = 0; index < this.popped; index += this.sizes[index]) {
      leaders.push(this.order[index]);
    }
    return leaders;
  }

  /** Becomes a copy of another solution of the same deal. */
  copyFrom(other: PopOrder): void {
    this.order.set(other.order);
    this.sizes.set(other.sizes);
    this.indexByTag.set(other.indexByTag);
    this.left.set(other.left);
    this.savedColor = other.savedColor;
    this.bigPop = other.bigPop;
    this.points = other.points;
  }

  /** Brings `bigPop` up to date after a change. */
  findBigPop(): void {
    const { order, sizes, popped, savedColor } = this;
    let bigPop = popped;
    for (let index = 0; index < popped; index += sizes[index]) {
      if (sizes[index] > sizes[bigPop] && colorOf(order[index]) === savedColor) bigPop = index;
    }
    this.bigPop = bigPop;
  }
}
