import type { SearchGoal } from './goal';
import type { PopOrder } from './pop-order';
import { type Bubble, colorOf, tagOf, type BubbleSearchBoard } from './search-board';

/** What starting a playout costs beside copying the board, in the units of `work`. */
const START_WORK = 30;

/**
 * A game that is being tried out. Bubbles are given their turn one by one, and those that cannot
 * pop just then wait for their first chance.
 */
export class Playout {
  /** The points of its pops, from the start of the game. */
  points = 0;
  /** What it leaves at the end, as `TightBoard.counts` has it. */
  left: Int32Array;
  /** The place in the order of popping that it has reached. */
  end = 0;
  /** How many bubbles are waiting. */
  waitingCount = 0;
  /** The points of a pop, by its size. */
  readonly pointsFor: Int32Array;
  readonly board: BubbleSearchBoard;

  /** As in `Line`, but filled only from `start` to `end`. */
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

  /** Sets out from a board, which a game has reached at this place and with these points. */
  begin(board: BubbleSearchBoard, place = 0, points = 0): void {
    this.board.copyFrom(board);
    this.board.work += START_WORK + (board.slots >> 5);
    this.start = this.end = place;
    this.points = points;
    this.waitingCount = 0;
  }

  pop(bubble: Bubble): void {
    const size = this.board.pop(bubble, this.order, this.end);
    this.sizes[this.end] = size;
    this.end += size;
    this.points += this.pointsFor[size];
  }

  wait(bubble: Bubble): void {
    this.waiting[this.waitingCount++] = bubble;
  }

  /** Gives a bubble its turn, unless it is gone. True if it popped. */
  offer(bubble: Bubble): boolean {
    if (!this.board.has(bubble)) return false;
    const pops = this.board.canPop(bubble);
    if (pops) this.pop(bubble);
    else this.wait(bubble);
    return pops;
  }

  /** Gives each waiting bubble that is not of the spared colour a chance. True if any popped. */
  popWaiting(spared: number): boolean {
    const { board, waiting, waitingCount, end } = this;
    let kept = 0;
    for (let index = 0; index < waitingCount; index++) {
      const bubble = waiting[index];
      if (!board.has(bubble)) continue;
      if (colorOf(bubble) !== spared && board.canPop(bubble)) this.pop(bubble);
      else waiting[kept++] = bubble;
    }
    board.work += waitingCount;
    this.waitingCount = kept;
    return this.end > end;
  }

  /** Plays on to the end, once every bubble has had its turn. */
  finish(): void {
    while (this.popWaiting(0));
    this.left = this.board.counts;
  }

  /**
   * Ends as a line does, if it has come back to the line's position at a place, where the line has
   * these points. The same bubbles gone means the same board, in whatever order they went.
   */
  rejoin(line: PopOrder, place: number, points: number): boolean {
    if (this.end !== place) return false;
    for (let at = place - 1; at >= this.start; at--) {
      if (line.places[tagOf(this.order[at])] >= place) return false;
    }
    this.points += line.points - points;
    this.left = line.left;
    this.waitingCount = 0;
    return true;
  }

  /** Makes the line that it set out from, or a copy of that, into this game. */
  writeTo(line: PopOrder): void {
    const { start, end } = this;
    for (let place = start; place < end + this.waitingCount; place++) {
      const bubble = place < end ? this.order[place] : this.waiting[place - end];
      line.order[place] = bubble;
      line.sizes[place] = 0;
      line.places[tagOf(bubble)] = place;
    }
    for (let place = start; place < end; place += this.sizes[place]) {
      line.sizes[place] = this.sizes[place];
    }
    line.left.set(this.left);
    line.points = this.points;
    line.findHarvest();
    this.board.work += line.order.length >> 2;
  }
}
