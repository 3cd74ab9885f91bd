import { colorsIn } from '../../../engine/board/board';
import type { BalloonSearchBoard } from './search-board';

/** The cells that one search may look at or write. */
const BUDGET = 2_500_000;

/** A release, and what it is worth; higher is better. */
export interface RatedColumn {
  readonly col: number;
  readonly value: number;
  /** How many pieces it takes off the board. */
  readonly cleared: number;
}

/** What a position is worth without looking further. */
export interface Estimate {
  readonly value: number;
  /** The colours that the next balloon is drawn from, one bit each; 0 if the search ends here. */
  readonly colors: number;
  readonly isWon?: boolean;
}

/** What a look-ahead aims for: a mode's end of a turn, and its opinion of a position. */
export interface Strategy {
  readonly sky: BalloonSearchBoard;
  /** The colours that the player sees, the next one first. */
  readonly inView: readonly number[];
  /** For each balloon in turn, how many of its best columns are followed up. */
  readonly widths: readonly number[];
  /** The cells that its estimates have looked at so far. */
  readonly work: number;
  /** The work that each cell written on the sky counts for. */
  readonly writeCost: number;
  /** The value of a lost game, below which no later move is counted. */
  readonly lost: number;
  /**
   * Ends the turn of the release that was just made on the sky, and returns what it earned. `ply`
   * counts the releases before it. Changes to the sky are undone with the release.
   */
  endTurn(ply: number): number;
  /** Judges the position after the latest `endTurn`. */
  estimate(): Estimate;
  /** Sorts the better release first. */
  compare(a: RatedColumn, b: RatedColumn): number;
}

interface Candidate extends RatedColumn {
  readonly estimate: Estimate;
}

/**
 * An expectimax search: it tries the balloons in view, and beyond them every colour that may come.
 * It goes one balloon deeper at a time, and keeps the deepest result that fits its budget.
 */
export class Lookahead {
  /** The best few columns for the next balloon, the best first. */
  readonly ranking: readonly RatedColumn[];
  private depth = 0;
  private budget = BUDGET;

  /** Searches at once. */
  constructor(private readonly strategy: Strategy) {
    const [color] = strategy.inView;
    let ranking = this.candidates(color, 0);
    while (this.depth + 1 < strategy.widths.length && ranking.length > 1) {
      const deeper = ranking.map((candidate) => ({
        ...candidate,
        value: this.deepen(candidate, color, 0, this.depth + 1),
      }));
      if (this.isSpent()) break;
      ranking = deeper.sort((a, b) => strategy.compare(a, b));
      this.depth++;
    }
    this.ranking = ranking;
  }

  /** The value of any open column, searched as deeply as those of the ranking were. */
  valueOf(col: number): number {
    const ranked = this.ranking.find((rated) => rated.col === col);
    if (ranked) return ranked.value;
    // One more column takes about a quarter of the work that fitted, so it needs no limit.
    this.budget = Infinity;
    const [color] = this.strategy.inView;
    return this.deepen(this.tryColumn(col, color, 0), color, 0, this.depth);
  }

  private isSpent(): boolean {
    return this.strategy.work + this.writeWork() > this.budget;
  }

  private writeWork(): number {
    return this.strategy.writeCost * this.strategy.sky.writes;
  }

  /** The releases of a balloon that look best at first sight, the best first. */
  private candidates(color: number, ply: number): Candidate[] {
    const { strategy } = this;
    const best: Candidate[] = [];
    for (let col = 0; col < strategy.sky.cols; col++) {
      if (!strategy.sky.isOpen(col)) continue;
      const candidate = this.tryColumn(col, color, ply);
      const rank = best.findLastIndex((other) => strategy.compare(other, candidate) <= 0) + 1;
      if (rank < strategy.widths[ply]) best.splice(rank, 0, candidate);
      // Every column gets a first look, unless long chains make even that too costly.
      if (this.writeWork() > this.budget) break;
    }
    return best.slice(0, strategy.widths[ply]);
  }

  private tryColumn(col: number, color: number, ply: number): Candidate {
    const { strategy } = this;
    const cleared = strategy.sky.release(col, color);
    const earned = strategy.endTurn(ply);
    const estimate = strategy.estimate();
    strategy.sky.undo();
    return { col, cleared, estimate, value: earned + estimate.value };
  }

  /** The value of a release when `depth` more balloons follow it. */
  private deepen(candidate: Candidate, color: number, ply: number, depth: number): number {
    const { colors, isWon } = candidate.estimate;
    if (depth === 0 || isWon || this.isSpent()) return candidate.value;
    const { strategy } = this;
    strategy.sky.release(candidate.col, color);
    const earned = strategy.endTurn(ply);
    const known = strategy.inView.at(ply + 1);
    const coming = known && colors !== 0 ? [known] : colorsIn(colors);
    let total = 0;
    for (const next of coming) {
      if (this.isSpent()) break;
      const replies = this.candidates(next, ply + 1);
      const values = replies.map((reply) => this.deepen(reply, next, ply + 1, depth - 1));
      total += Math.max(strategy.lost, ...values);
    }
    strategy.sky.undo();
    return coming.length > 0 ? earned + total / coming.length : candidate.value;
  }
}
