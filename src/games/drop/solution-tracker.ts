import type { Cell } from '../../engine/board/board';
import { CLASSIC_BUBBLES } from '../../engine/board/bubbles';
import { Dice } from '../../engine/dice';
import { Annealer } from '../shared/bubble-search/annealer';
import { anneal } from '../shared/bubble-search/population';
import {
  type Bubble,
  BubbleSearchBoard,
  type SearchGoal,
} from '../shared/bubble-search/search-board';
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
/** A large board is searched once the player has taken this many suggestions in a row. */
const SUGGESTIONS_BEFORE_SEARCH = 3;
/** The work for all searches of large boards, and again for those of small ones. */
const ALLOWANCE = 3_000_000;
/** The share of the remaining allowance that one search may take. */
const SHARE = 0.5;
/** The work that a small board gets even when the allowance is spent. */
const LEAST_WORK = 80_000;
/** How many games the search improves side by side. */
const POPULATION = 3;

/**
 * Replays a level move by move, and searches again whenever a move leaves the known solution. The
 * result depends only on the moves so far. So each tip can start a new tracker and still find the
 * same solution as the tip before it, without anything being stored between tips.
 */
export class SolutionTracker {
  private readonly board: BubbleSearchBoard;
  private readonly popped: Int32Array;
  /** Every bubble, in the order in which the latest solution or attempt pops them. */
  private order: Bubble[] = [];
  /** One bubble of each move that is left of the known solution, the next one last. */
  private solution: Bubble[] = [];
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

  /** Whether it knows how to clear the board from here. */
  get hasSolution(): boolean {
    return this.solution.length > 0;
  }

  /** The next move of the solution, or else the first of the latest attempt that can be played. */
  get suggestion(): Cell {
    return this.board.cellOf(this.suggested());
  }

  /** Plays a move, and searches if it leaves the known solution. */
  follow(move: Cell): void {
    const suggested = this.suggested();
    this.board.pop(this.board.bubbleAt(move), this.popped, 0);
    const isTaken = !this.board.has(suggested);
    this.suggestionsTaken = isTaken ? this.suggestionsTaken + 1 : 0;
    if (isTaken) this.solution.pop();
    else this.solution = [];
    this.searchIfDue();
  }

  /** On a large board, plays its own suggestions until they trigger a search. True if solved. */
  tryAhead(): boolean {
    while (!this.hasSolution && this.isLarge && this.canMove()) {
      this.follow(this.suggestion);
      if (this.suggestionsTaken === 0) break;
    }
    return this.hasSolution || this.board.counts[0] === 0;
  }

  private get isLarge(): boolean {
    return this.board.counts[0] > SMALL;
  }

  private canMove(): boolean {
    return this.suggested() !== 0;
  }

  private suggested(): Bubble {
    const { board, solution, order } = this;
    return (
      solution.at(-1) ?? order.find((bubble) => board.has(bubble) && board.canPop(bubble)) ?? 0
    );
  }

  private learn(moves: readonly Cell[]): void {
    const board = this.board.copy();
    let end = 0;
    for (const move of moves) {
      this.solution.unshift(board.bubbleAt(move));
      end += board.pop(this.solution[0], this.popped, end);
    }
    this.order = [...this.popped.subarray(0, end)];
  }

  private searchIfDue(): void {
    const { board, allowance, isLarge } = this;
    if (
      this.hasSolution ||
      (isLarge && this.suggestionsTaken < SUGGESTIONS_BEFORE_SEARCH) ||
      !this.canMove()
    ) {
      return;
    }
    this.suggestionsTaken = 0;
    const size = isLarge ? 'large' : 'small';
    const work = Math.max(SHARE * allowance[size], isLarge ? 0 : LEAST_WORK);
    if (work < LEAST_WORK) return;
    const annealer = new Annealer(board, CLEARING, this.dice);
    const order = this.order.filter((bubble) => board.has(bubble));
    anneal(annealer, { width: POPULATION, spent: () => annealer.work / work }, order);
    allowance[size] -= annealer.work;
    this.order = [...annealer.best.order.subarray(0, order.length)];
    if (annealer.isPerfect) this.solution = annealer.best.leaders().reverse();
  }
}
