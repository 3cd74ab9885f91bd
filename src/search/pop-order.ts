import { type Bubble, colorOf, type BubbleSearchBoard } from './search-board';

/**
 * A game played to its end, written as the order in which its bubbles pop. Unlike a list of cells,
 * this still makes sense after an earlier move has been changed.
 */
export class PopOrder {
  /** Every bubble: group after group as they pop, then those that are left. */
  readonly order: Int32Array;
  /** The size of the group that starts at each place of `order`; 0 where none does. */
  readonly sizes: Int32Array;
  /** The place in `order` of each bubble, by its tag. */
  readonly places: Int32Array;
  /** The bubbles that are left at the end, as `TightBoard.counts` has them. */
  readonly left: Int32Array;
  /** The colour that is saved up for one big pop, or 0. */
  savedColor = 0;
  /** The place of that pop, or else the place after the last pop. */
  harvest = 0;
  /** The points of its pops. */
  points = 0;

  constructor(board: BubbleSearchBoard) {
    this.order = new Int32Array(board.counts[0] + 1);
    this.sizes = new Int32Array(board.counts[0] + 1);
    this.places = new Int32Array(board.slots);
    this.left = board.counts.slice();
  }

  /** How many bubbles pop. */
  get popped(): number {
    return this.order.length - 1 - this.left[0];
  }

  /** One bubble of each pop, in order. */
  leaders(): Bubble[] {
    const leaders: Bubble[] = [];
    for (let place = 0; place < this.popped; place += this.sizes[place]) {
      leaders.push(this.order[place]);
    }
    return leaders;
  }

  copyFrom(other: PopOrder): void {
    this.order.set(other.order);
    this.sizes.set(other.sizes);
    this.places.set(other.places);
    this.left.set(other.left);
    this.savedColor = other.savedColor;
    this.harvest = other.harvest;
    this.points = other.points;
  }

  /** Brings `harvest` up to date after a change. */
  findHarvest(): void {
    const { order, sizes, popped, savedColor } = this;
    let harvest = popped;
    for (let place = 0; place < popped; place += sizes[place]) {
      if (sizes[place] > sizes[harvest] && colorOf(order[place]) === savedColor) harvest = place;
    }
    this.harvest = harvest;
  }
}
