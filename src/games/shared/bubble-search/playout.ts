import type { PopOrder } from './pop-order';
import {
  type Bubble,
  type BubbleSearchBoard,
  colorOf,
  type SearchGoal,
  tagOf,
} from './search-board';

/** What starting a playout costs beside copying the board, in the units of `work`. */
const START_WORK = 30;

/**
 * A game that is being tried out. Bubbles are offered one by one, and those that cannot pop just
 * then go on a waiting list.
 */
export class Playout {
  /** The points of its pops, from the start of the game. */
  points = 0;
  /** The bubbles left at the end, counted as in `BubbleSearchBoard.counts`. */
  left: Int32Array;
  /** How many bubbles have popped, which is also the next free index of `order`. */
  end = 0;
  /** How many bubbles are waiting. */
  waitingCount = 0;
  /** The points of a pop, by its size. */
  readonly pointsFor: Int32Array;
  readonly board: BubbleSearchBoard;

  /** As in `PopOrder`, but filled only from `start` to `end`. */
  private readonly order: Int32Array;
  private readonly sizes: Int32Array;
  private readonly waiting: Int32Array;
  private start = 0;

  constructor(deal: BubbleSearchBoard, goal: SearchGoal) {
    this.board = deal.copy();
    this.left = this.board.counts;
    this.order = new Int32Array(deal.counts[0] + 1);
    this.sizes = this.order.slice();
    this.waiting = this.order.slice();
    this.pointsFor = this.order.map((_, count) => goal.points(count));
  }

  /** Starts from a position that was reached by popping `index` bubbles for these points. */
  begin(board: BubbleSearchBoard, index = 0, points = 0): void {
    this.board.copyFrom(board);
    this.board.work += START_WORK + (board.slots >> 5);
    this.start = this.end = index;
    this.points = points;
    this.waitingCount = 0;
  }

  /** Pops a bubble's group and scores it. */
  pop(bubble: Bubble): void {
    const size = this.board.pop(bubble, this.order, this.end);
    this.sizes[this.end] = size;
    this.end += size;
    this.points += this.pointsFor[size];
  }

  /** Puts a bubble on the waiting list. */
  wait(bubble: Bubble): void {
    this.waiting[this.waitingCount++] = bubble;
  }

  /** Pops a bubble if it can, or else makes it wait, unless it is gone. True if it popped. */
  offer(bubble: Bubble): boolean {
    if (!this.board.has(bubble)) return false;
    const pops = this.board.canPop(bubble);
    if (pops) this.pop(bubble);
    else this.wait(bubble);
    return pops;
  }

  /** Pops each waiting bubble that can pop, except those of `heldColor`. True if any popped. */
  popWaiting(heldColor: number): boolean {
    const { board, waiting, waitingCount, end } = this;
    let kept = 0;
    for (let index = 0; index < waitingCount; index++) {
      const bubble = waiting[index];
      if (!board.has(bubble)) continue;
      if (colorOf(bubble) !== heldColor && board.canPop(bubble)) this.pop(bubble);
      else waiting[kept++] = bubble;
    }
    board.work += waitingCount;
    this.waitingCount = kept;
    return this.end > end;
  }

  /** Plays on to the end of the game. Every bubble on the board must be waiting. */
  finish(): void {
    while (this.popWaiting(0));
    this.left = this.board.counts;
  }

  /**
   * Checks whether the playout is back in the position that a solution has at `index`, with
   * `points` earned. If so, it takes the solution's ending without playing it. The same bubbles
   * gone means the same position, in whatever order they went.
   */
  rejoin(solution: PopOrder, index: number, points: number): boolean {
    if (this.end !== index) return false;
    for (let at = index - 1; at >= this.start; at--) {
      if (solution.indexByTag[tagOf(this.order[at])] >= index) return false;
    }
    this.points += solution.points - points;
    this.left = solution.left;
    this.waitingCount = 0;
    return true;
  }

  /** Writes this game over the solution that it started from, or over a copy of that. */
  writeTo(solution: PopOrder): void {
    const { start, end } = this;
    for (let index = start; index < end + this.waitingCount; index++) {
      const bubble = index < end ? this.order[index] : this.waiting[index - end];
      solution.order[index] = bubble;
      solution.sizes[index] = 0;
      solution.indexByTag[tagOf(bubble)] = index;
    }
    for (let index = start; index < end; index += this.sizes[index]) {
      solution.sizes[index] = this.sizes[index];
    }
    solution.left.set(this.left);
    solution.points = this.points;
    solution.findBigPop();
    this.board.work += solution.order.length >> 2;
  }
}
