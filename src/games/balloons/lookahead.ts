import { colorsIn } from '../../engine/board';
import { Outlook } from './outlook';
import type { Sky } from './sky';

/** The most balloons to look ahead, with the one in hand. */
const DEPTH = 4;
/** How many columns are followed up for the balloon in hand, and for each later one. */
const FIRST_CHOICES = 4;
const LATER_CHOICES = 2;
/** The cells that one search may look at. */
const BUDGET = 2_500_000;

/** A release, and what it leaves. */
interface Choice {
  readonly col: number;
  /** How many pieces it takes off the board. */
  readonly cleared: number;
  /** The colours that the next balloon is drawn from, one bit each. */
  readonly colors: number;
  /** The moves that are expected to follow it. */
  readonly movesLeft: number;
}

/** Searches a few balloons ahead, over every colour that may come, for the earliest win. */
export class Lookahead {
  private readonly outlook: Outlook;

  constructor(private readonly sky: Sky) {
    this.outlook = new Outlook(sky);
  }

  /** The best column for a balloon, by the deepest search that the budget lets finish. */
  bestColumn(color: number): number {
    let choices = this.choices(color, FIRST_CHOICES);
    for (let depth = 1; depth < DEPTH && choices.length > 1; depth++) {
      const deeper = choices.map((choice) => ({
        ...choice,
        movesLeft: this.movesAfter(choice, color, depth),
      }));
      if (this.isSpent()) break;
      choices = deeper.sort(bestFirst);
    }
    return choices[0].col;
  }

  private isSpent(): boolean {
    return this.outlook.work > BUDGET;
  }

  /** The releases that look best at first sight. */
  private choices(color: number, count: number): Choice[] {
    const { sky, outlook } = this;
    const choices: Choice[] = [];
    for (let col = 0; col < sky.cols; col++) {
      if (!sky.isOpen(col)) continue;
      const cleared = sky.release(col, color);
      const movesLeft = outlook.movesLeft();
      sky.undo();
      const choice = { col, cleared, movesLeft, colors: outlook.colors };
      const rank = choices.findLastIndex((other) => bestFirst(other, choice) <= 0) + 1;
      if (rank < count) choices.splice(rank, 0, choice);
    }
    return choices.slice(0, count);
  }

  /** Every move on the way counts, so of two wins the earlier is better, and tips never dither. */
  private movesAfter(choice: Choice, color: number, depth: number): number {
    if (depth === 0 || choice.colors === 0) return choice.movesLeft;
    const colors = colorsIn(choice.colors);
    let total = 0;
    this.sky.release(choice.col, color);
    for (const next of colors) {
      if (this.isSpent()) break;
      const replies = this.choices(next, LATER_CHOICES);
      const ends = replies.map((reply) => this.movesAfter(reply, next, depth - 1));
      total += ends.length > 0 ? 1 + Math.min(...ends) : choice.movesLeft;
    }
    this.sky.undo();
    return total / colors.length;
  }
}

/** The sooner win first, and of equals the larger pop. */
function bestFirst(a: Choice, b: Choice): number {
  const later = a.movesLeft - b.movesLeft;
  return Math.abs(later) > 1e-9 ? later : b.cleared - a.cleared;
}
