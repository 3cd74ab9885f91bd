import { type Cell, COLORS, EMPTY, type ReadonlyBoard } from '../../../engine/board/board';
import type { BubbleRules } from '../../../engine/board/bubbles';
import type { Edge } from '../../../engine/board/gravity';

/** The rules and the score that a search of a bubble game plays for. */
export interface SearchGoal extends BubbleRules {
  /**
   * The score of a game whose pops have earned `points`. `left` counts the bubbles that are left of
   * each colour, and at 0 of all colours.
   */
  finalScore(points: number, left: ArrayLike<number>): number;
  /** A score that nothing can beat, at which the search stops. */
  readonly perfect?: number;
}

/**
 * One bubble, wherever it falls or slides to. The number packs its colour (4 bits), the column that
 * it starts in (7 bits), and its tag (the rest).
 */
export type Bubble = number;

/** The colour of a bubble. */
export const colorOf = (bubble: Bubble): number => bubble & 15;

/** A number that no other bubble of the board has, below the board's `tagLimit`. */
export const tagOf = (bubble: Bubble): number => bubble >> 11;

/** The column that a bubble was dealt in, counted from 1. */
export const columnOf = (bubble: Bubble): number => (bubble >> 4) & 127;

/** Where a column's record starts in a board's memory. The record has the four fields below. */
const recordOf = (column: number): number => column << 2;
/** The step in slots to the next open column on the left, and on the right. */
const TO_LEFT = 0;
const TO_RIGHT = 1;
/** The slot above the top bubble. */
const TOP = 2;
/** The lowest slot that the current pop has emptied, or else `NO_HOLE`. */
const LOWEST_HOLE = 3;
const NO_HOLE = 1 << 20;

/** -1 if two bubbles have the same colour, else 0. A branch would be mispredicted too often. */
const matchMask = (a: Bubble, b: Bubble): number => (colorOf(a ^ b) - 1) >> 31;

/**
 * A board for popping groups fast. Columns are stacks of slots with an empty border all round. They
 * never move: an empty column is unlinked, so that the columns beside it become neighbours.
 */
export class BubbleSearchBoard {
  /** The number of cells, with the border. */
  readonly slots: number;
  /** Every tag is below this. */
  readonly tagLimit: number;
  readonly cols: number;
  /** The bubbles that are left of each colour, and at 0 of all colours. */
  readonly counts: Int32Array;
  /** How many slots pops have visited: a measure of time that is the same on every machine. */
  work = 0;

  /**
   * The whole position, in one array because that is quickest to copy and to index. It holds the
   * columns' records; then, by tag, the slot of each bubble (0 once it has popped); then, by slot,
   * the bubble in it; then `counts`. Element 0 is never read, so an empty slot may write to it.
   */
  private readonly memory: Int32Array;
  private readonly height: number;
  /** A given board may have empty columns anywhere. They stay open until the first pop. */
  private isUntouched = true;

  constructor(
    private readonly deal: ReadonlyBoard,
    private readonly closeToward: Edge,
  ) {
    this.height = deal.length + 2;
    this.cols = deal[0].length;
    const columns = this.cols + 2;
    this.slots = columns * this.height;
    this.tagLimit = recordOf(columns) + this.slots;
    this.memory = new Int32Array(this.tagLimit + this.slots + COLORS.length + 1);
    this.counts = this.memory.subarray(this.tagLimit + this.slots);
    for (let column = 0; column < columns; column++) {
      const record = [-this.height, this.height, this.bottomOf(column), NO_HOLE];
      this.memory.set(record, recordOf(column));
    }
    for (let column = 1; column <= this.cols; column++) this.stack(deal, column);
  }

  /** The bubbles that are left, column by column from the bottom. */
  bubbles(): Bubble[] {
    const slots = this.memory.subarray(this.tagLimit, this.tagLimit + this.slots);
    return [...slots].filter((bubble) => bubble !== EMPTY);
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
    return this.memory[tagOf(bubble)] !== 0;
  }

  /** Whether a bubble that is on the board has a neighbour of its colour. */
  canPop(bubble: Bubble): boolean {
    const { memory } = this;
    const slot = memory[tagOf(bubble)];
    const record = recordOf(columnOf(bubble));
    const matches =
      matchMask(memory[slot - 1], bubble) |
      matchMask(memory[slot + 1], bubble) |
      matchMask(memory[slot + memory[record + TO_LEFT]], bubble) |
      matchMask(memory[slot + memory[record + TO_RIGHT]], bubble);
    return matches !== 0;
  }

  /**
   * Pops a bubble's group, and returns its size. The group is written into `popped` from `start`
   * on, that bubble first; `popped` needs one spare element after it.
   */
  pop(bubble: Bubble, popped: Int32Array, start: number): number {
    const { memory, counts } = this;
    let end = start;
    popped[end++] = bubble;
    memory[memory[tagOf(bubble)]] = EMPTY;
    let first = columnOf(bubble);
    let last = first;
    for (let next = start; next < end; next++) {
      const member = popped[next];
      const column = columnOf(member);
      const record = recordOf(column);
      const slot = memory[tagOf(member)];
      memory[tagOf(member)] = 0;
      memory[record + LOWEST_HOLE] = Math.min(memory[record + LOWEST_HOLE], slot);
      first = Math.min(first, column);
      last = Math.max(last, column);
      end = gather(memory, slot - 1, bubble, popped, end);
      end = gather(memory, slot + 1, bubble, popped, end);
      end = gather(memory, slot + memory[record + TO_LEFT], bubble, popped, end);
      end = gather(memory, slot + memory[record + TO_RIGHT], bubble, popped, end);
    }
    for (let column = first; column <= last; column++) this.fall(column);
    if (this.isUntouched) this.closeAll();
    this.work += end - start;
    counts[0] -= end - start;
    counts[colorOf(bubble)] -= end - start;
    return end - start;
  }

  /** Where the real board shows a bubble. */
  cellOf(bubble: Bubble): Cell {
    const { cols } = this;
    const isLeft = this.closeToward === 'left';
    const side = isLeft ? TO_LEFT : TO_RIGHT;
    let fromWall = -1;
    for (let at = columnOf(bubble); at >= 1 && at <= cols; at = this.beside(at, side)) fromWall++;
    return {
      row: this.bottomOf(columnOf(bubble)) + this.deal.length - 1 - this.memory[tagOf(bubble)],
      col: isLeft ? fromWall : cols - 1 - fromWall,
    };
  }

  /** The bubble that the real board shows in a cell. */
  bubbleAt({ row, col }: Cell): Bubble {
    const { cols } = this;
    const isLeft = this.closeToward === 'left';
    let column = isLeft ? 0 : cols + 1;
    for (let more = isLeft ? col + 1 : cols - col; more > 0; more--) {
      column = this.beside(column, isLeft ? TO_RIGHT : TO_LEFT);
    }
    return this.memory[this.bottomOf(column) + this.deal.length - 1 - row];
  }

  /** The slot of a column's lowest bubble. */
  private bottomOf(column: number): number {
    return this.tagLimit + column * this.height + 1;
  }

  /** The next open column on a side, which is `TO_LEFT` or `TO_RIGHT`. */
  private beside(column: number, side: number): number {
    return column + this.memory[recordOf(column) + side] / this.height;
  }

  private stack(board: ReadonlyBoard, column: number): void {
    for (let row = board.length - 1; row >= 0 && board[row][column - 1] !== EMPTY; row--) {
      const color = board[row][column - 1];
      const slot = this.memory[recordOf(column) + TOP]++;
      const tag = slot - this.slots;
      this.memory[slot] = (tag << 11) | (column << 4) | color;
      this.memory[tag] = slot;
      this.counts[0]++;
      this.counts[color]++;
    }
  }

  private fall(column: number): void {
    const { memory } = this;
    const record = recordOf(column);
    let free = memory[record + LOWEST_HOLE];
    if (free === NO_HOLE) return;
    memory[record + LOWEST_HOLE] = NO_HOLE;
    const top = memory[record + TOP];
    this.work += top - free;
    for (let slot = free + 1; slot < top; slot++) {
      const bubble = memory[slot];
      memory[slot] = EMPTY;
      memory[free] = bubble;
      memory[tagOf(bubble)] = free;
      free += +(bubble !== EMPTY);
    }
    memory[record + TOP] = free;
    if (memory[free - 1] === EMPTY) this.close(column);
  }

  private close(column: number): void {
    const [left, right] = [this.beside(column, TO_LEFT), this.beside(column, TO_RIGHT)];
    this.memory[recordOf(left) + TO_RIGHT] = (right - left) * this.height;
    this.memory[recordOf(right) + TO_LEFT] = (left - right) * this.height;
  }

  private closeAll(): void {
    this.isUntouched = false;
    for (let at = this.beside(0, TO_RIGHT); at <= this.cols; at = this.beside(at, TO_RIGHT)) {
      if (this.memory[this.bottomOf(at)] === EMPTY) this.close(at);
    }
  }
}

/** Moves the bubble in a slot to the end of `popped` if it has the colour of `like`. */
function gather(
  memory: Int32Array,
  slot: number,
  like: Bubble,
  popped: Int32Array,
  end: number,
): number {
  const bubble = memory[slot];
  const mask = matchMask(bubble, like);
  popped[end] = bubble;
  memory[slot] = bubble & ~mask;
  return end - mask;
}
