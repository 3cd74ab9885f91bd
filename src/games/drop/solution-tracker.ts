import type { Cell } from '../../engine/board/board';
import { CLASSIC_BUBBLES } from '../../engine/board/bubbles';
import { Dice } from '../../engine/dice';
import { Annealer } from '../../search/annealer';
import type { SearchGoal } from '../../search/goal';
import { anneal } from '../../search/population';
import { type Bubble, BubbleSearchBoard } from '../../search/search-board';
import type { Deal } from './deal';

/** Points do not matter to a tip here; only what is left does. */
const CLEARING: SearchGoal = {
  closeToward: CLASSIC_BUBBLES.closeToward,
  points: () => 0,
  finalScore: (_, left) => 0 - left[0],
  perfect: 0,
};

/** A board with more bubbles than this is large: too slow to search after every stray move. */
const SMALL = 120;
/** It is searched once the player has taken this many suggestions in a row. */
const SIGNAL = 3;
/** The work for all searches of large boards, and again for those of small ones. */
const ALLOWANCE = 3_000_000;
/** The share of the remaining allowance that one search may take. */
const SHARE = 0.5;
/** The work that a small board gets even when the allowance is spent. */
const LEAST_WORK = 80_000;
const LINES = 3;

/**
 * Follows a level move by move, and searches anew whenever the player leaves the way that it knows.
 * What it does depends only on the moves so far. So a tip that starts a new guide comes upon the
 * very way that the last tip found, and needs no memory to keep to it.
 */
export class SolutionTracker {
  private readonly board: BubbleSearchBoard;
  private readonly popped: Int32Array;
  /** Every bubble, in the order in which the latest way or attempt pops them. */
  private order: Bubble[] = [];
  /** One bubble of each move that is left of a way to clear the board, the next one last. */
  private way: Bubble[] = [];
  private suggestionsTaken = 0;
  private readonly allowance = { large: ALLOWANCE, small: ALLOWANCE };
  private readonly dice = Dice.fromSeed('guide');

  constructor({ board, line }: Deal) {
    this.board = new BubbleSearchBoard(board, CLEARING.closeToward);
    this.popped = new Int32Array(this.board.counts[0] + 1);
    if (line.length > 0) this.learn(line);
    else this.order = this.board.bubbles();
    this.searchIfDue();
  }

  get knowsWay(): boolean {
    return this.way.length > 0;
  }

  /** The next move of the way, or else the first of the latest attempt that can be played. */
  get suggestion(): Cell {
    return this.board.cellOf(this.suggested());
  }

  follow(move: Cell): void {
    const suggested = this.suggested();
    this.board.pop(this.board.bubbleAt(move), this.popped, 0);
    const isTaken = !this.board.has(suggested);
    this.suggestionsTaken = isTaken ? this.suggestionsTaken + 1 : 0;
    if (isTaken) this.way.pop();
    else this.way = [];
    this.searchIfDue();
  }

  /** Takes its own suggestions up to the search that they would bring about. True if they clear. */
  tryAhead(): boolean {
    while (!this.knowsWay && this.isLarge && this.canMove()) {
      this.follow(this.suggestion);
      if (this.suggestionsTaken === 0) break;
    }
    return this.knowsWay || this.board.counts[0] === 0;
  }

  private get isLarge(): boolean {
    return this.board.counts[0] > SMALL;
  }

  private canMove(): boolean {
    return this.suggested() !== 0;
  }

  private suggested(): Bubble {
    const { board, way, order } = this;
    return way.at(-1) ?? order.find((bubble) => board.has(bubble) && board.canPop(bubble)) ?? 0;
  }

  private learn(line: readonly Cell[]): void {
    const board = this.board.copy();
    let end = 0;
    for (const move of line) {
      this.way.unshift(board.bubbleAt(move));
      end += board.pop(this.way[0], this.popped, end);
    }
    this.order = [...this.popped.subarray(0, end)];
  }

  private searchIfDue(): void {
    const { board, allowance, isLarge } = this;
    if (this.knowsWay || (isLarge && this.suggestionsTaken < SIGNAL) || !this.canMove()) return;
    this.suggestionsTaken = 0;
    const size = isLarge ? 'large' : 'small';
    const work = Math.max(SHARE * allowance[size], isLarge ? 0 : LEAST_WORK);
    if (work < LEAST_WORK) return;
    const annealer = new Annealer(board, CLEARING, this.dice);
    const order = this.order.filter((bubble) => board.has(bubble));
    anneal(annealer, { width: LINES, spent: () => annealer.work / work }, order);
    allowance[size] -= annealer.work;
    this.order = [...annealer.best.order.subarray(0, order.length)];
    if (annealer.isPerfect) this.way = annealer.best.leaders().reverse();
  }
}
