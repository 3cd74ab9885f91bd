import { type Cell, COLORS, EMPTY, type ReadonlyBoard } from '../engine/board/board';
import type { Side } from '../engine/board/gravity';

/**
 * One bubble, wherever it falls or slides to. The number packs its colour (4 bits), the column that
 * it starts in (7 bits), and its tag (the rest).
 */
export type Bubble = number;

/** The colour of a bubble. */
export const colorOf = (bubble: Bubble): number => bubble & 15;

/** A number that no other bubble of the board has, below the board's `slots`. */
export const tagOf = (bubble: Bubble): number => bubble >> 11;

/** The column that a bubble was dealt in, counted from 1. */
export const columnOf = (bubble: Bubble): number => (bubble >> 4) & 127;

/**
 * A board for popping groups fast. Columns are stacks of slots with an empty border all round. They
 * never move: an empty column is unlinked, so that the columns beside it become neighbours.
 */
export class BubbleSearchBoard {
  /** The number of cells, with the border. */
  readonly slots: number;
  readonly cols: number;
  /** The bubbles that are left of each colour, and at 0 of all colours. */
  readonly counts: Int32Array;
  /** How many slots pops have visited: a measure of time that is the same on every machine. */
  work = 0;

  /** All that a pop changes lies in one block, so that a copy is one call. */
  private readonly memory: Int32Array;
  private readonly bubbleIn: Int32Array;
  /** By tag; 0 once the bubble has popped. */
  private readonly slotOf: Int32Array;
  /** By column: the step in slots to the next open column on that side. */
  private readonly toLeft: Int32Array;
  private readonly toRight: Int32Array;
  /** By column: the lowest slot that the current pop has emptied, or `slots` if none. */
  private readonly lowestHole: Int32Array;
  /** By column: the slot above its top bubble. */
  private readonly tops: Int32Array;
  private readonly height: number;
  /** A given board may have empty columns anywhere. They stay open until the first pop. */
  private isUntouched = true;

  constructor(
    private readonly deal: ReadonlyBoard,
    private readonly closeToward: Side,
  ) {
    this.height = deal.length + 2;
    this.cols = deal[0].length;
    const columns = this.cols + 2;
    this.slots = columns * this.height;
    this.memory = new Int32Array(2 * this.slots + 3 * columns + COLORS.length + 1);
    let used = 0;
    const take = (length: number): Int32Array => this.memory.subarray(used, (used += length));
    this.bubbleIn = take(this.slots);
    this.slotOf = take(this.slots);
    this.toLeft = take(columns).fill(-this.height);
    this.toRight = take(columns).fill(this.height);
    this.tops = take(columns);
    this.counts = take(COLORS.length + 1);
    this.lowestHole = new Int32Array(columns).fill(this.slots);
    for (let column = 1; column <= this.cols; column++) this.stack(deal, column);
  }

  /** The bubbles that are left, column by column from the bottom. */
  bubbles(): Bubble[] {
    return [...this.bubbleIn].filter((bubble) => bubble !== EMPTY);
  }

  /** A new board in the same position. */
  copy(): BubbleSearchBoard {
    const copy = new BubbleSearchBoard(this.deal, this.closeToward);
    copy.copyFrom(this);
    return copy;
  }

  /** Takes on the position of another board that was made from the same deal. */
  copyFrom(other: BubbleSearchBoard): void {
    this.memory.set(other.memory);
    this.isUntouched = other.isUntouched;
  }

  /** Whether a bubble is still on the board. */
  has(bubble: Bubble): boolean {
    return this.slotOf[tagOf(bubble)] !== 0;
  }

  /** Whether a bubble that is on the board has a neighbour of its colour. */
  canPop(bubble: Bubble): boolean {
    const { bubbleIn } = this;
    const slot = this.slotOf[tagOf(bubble)];
    const color = colorOf(bubble);
    // Arithmetic, because a branch that goes either way costs more than all four tests.
    const matches =
      +(colorOf(bubbleIn[slot - 1]) === color) |
      +(colorOf(bubbleIn[slot + 1]) === color) |
      +(colorOf(bubbleIn[slot + this.toLeft[columnOf(bubble)]]) === color) |
      +(colorOf(bubbleIn[slot + this.toRight[columnOf(bubble)]]) === color);
    return matches !== 0;
  }

  /**
   * Pops a bubble's group, and returns its size. The group is written into `popped` from `start`
   * on, that bubble first; `popped` needs one spare element after it.
   */
  pop(bubble: Bubble, popped: Int32Array, start: number): number {
    const { bubbleIn, slotOf, lowestHole, counts } = this;
    const color = colorOf(bubble);
    let end = start;
    popped[end++] = bubble;
    bubbleIn[slotOf[tagOf(bubble)]] = EMPTY;
    let first = columnOf(bubble);
    let last = first;
    for (let next = start; next < end; next++) {
      const column = columnOf(popped[next]);
      const slot = slotOf[tagOf(popped[next])];
      slotOf[tagOf(popped[next])] = 0;
      lowestHole[column] = Math.min(lowestHole[column], slot);
      first = Math.min(first, column);
      last = Math.max(last, column);
      end = this.gather(slot - 1, color, popped, end);
      end = this.gather(slot + 1, color, popped, end);
      end = this.gather(slot + this.toLeft[column], color, popped, end);
      end = this.gather(slot + this.toRight[column], color, popped, end);
    }
    for (let column = first; column <= last; column++) this.fall(column);
    if (this.isUntouched) this.closeAll();
    this.work += end - start;
    counts[0] -= end - start;
    counts[color] -= end - start;
    return end - start;
  }

  /** Where the real board shows a bubble. */
  cellOf(bubble: Bubble): Cell {
    const { height, cols } = this;
    const slot = this.slotOf[tagOf(bubble)];
    const steps = this.closeToward === 'left' ? this.toLeft : this.toRight;
    let fromWall = -1;
    for (let at = columnOf(bubble); at >= 1 && at <= cols; at += steps[at] / height) fromWall++;
    return {
      row: height - 2 - (slot % height),
      col: this.closeToward === 'left' ? fromWall : cols - 1 - fromWall,
    };
  }

  /** The bubble that the real board shows in a cell. */
  bubbleAt({ row, col }: Cell): Bubble {
    const { height, cols } = this;
    const isLeft = this.closeToward === 'left';
    const steps = isLeft ? this.toRight : this.toLeft;
    let column = isLeft ? 0 : cols + 1;
    for (let more = isLeft ? col + 1 : cols - col; more > 0; more--) {
      column += steps[column] / height;
    }
    return this.bubbleIn[column * height + height - 2 - row];
  }

  private stack(board: ReadonlyBoard, column: number): void {
    let slot = column * this.height + 1;
    for (let row = board.length - 1; row >= 0 && board[row][column - 1] !== EMPTY; row--) {
      const color = board[row][column - 1];
      this.bubbleIn[slot] = (slot << 11) | (column << 4) | color;
      this.slotOf[slot] = slot++;
      this.counts[0]++;
      this.counts[color]++;
    }
    this.tops[column] = slot;
  }

  /** Moves the bubble in a slot to the end of `popped` if it has the colour, without a branch. */
  private gather(slot: number, color: number, popped: Int32Array, end: number): number {
    const bubble = this.bubbleIn[slot];
    const joins = +(colorOf(bubble) === color);
    popped[end] = bubble;
    this.bubbleIn[slot] = bubble & (joins - 1);
    return end + joins;
  }

  private fall(column: number): void {
    const { bubbleIn, slotOf } = this;
    let free = this.lowestHole[column];
    if (free === this.slots) return;
    this.lowestHole[column] = this.slots;
    const top = this.tops[column];
    this.work += top - free;
    for (let slot = free + 1; slot < top; slot++) {
      const bubble = bubbleIn[slot];
      bubbleIn[slot] = EMPTY;
      bubbleIn[free] = bubble;
      slotOf[tagOf(bubble)] = free;
      free += +(bubble !== EMPTY);
    }
    this.tops[column] = free;
    if (free === column * this.height + 1) this.close(column);
  }

  private close(column: number): void {
    const { toLeft, toRight, height } = this;
    const span = toRight[column] - toLeft[column];
    toRight[column + toLeft[column] / height] = span;
    toLeft[column + toRight[column] / height] = -span;
  }

  private closeAll(): void {
    this.isUntouched = false;
    for (let column = this.toRight[0] / this.height; column <= this.cols;) {
      if (this.tops[column] === column * this.height + 1) this.close(column);
      column += this.toRight[column] / this.height;
    }
  }
}
