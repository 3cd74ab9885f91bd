import { colorsIn } from '../../../../engine/board/board';
import { ClassicEvaluator } from './evaluator';
import type { BalloonSearchBoard } from '../../flight/search-board';

/** The most balloons to look ahead, with the one in hand. */
const DEPTH = 4;
/** How many columns are followed up for the balloon in hand, and for each later one. */
const FIRST_CANDIDATES = 4;
const LATER_CANDIDATES = 2;
/** The cells that one search may look at. */
const BUDGET = 2_500_000;
/** A chain writes cells, which takes about twice as long as looking at them. */
const WORK_OF_A_WRITE = 2;

/** A release, and what it leaves. */
interface Candidate {
  readonly col: number;
  /** How many pieces it takes off the board. */
  readonly cleared: number;
  /** The colours that the next balloon is drawn from, one bit each. */
  readonly colors: number;
  /** The moves that are expected to follow it. */
  readonly movesLeft: number;
}

/** Searches a few balloons ahead, over every colour that may come, for the earliest win. */
export class ClassicSearch {
  private readonly outlook: ClassicEvaluator;

  constructor(private readonly sky: BalloonSearchBoard) {
    this.outlook = new ClassicEvaluator(sky);
  }

  /** The best column for a balloon, by the deepest search that the budget lets finish. */
  bestColumn(color: number): number {
    let candidates = this.candidates(color, FIRST_CANDIDATES);
    for (let depth = 1; depth < DEPTH && candidates.length > 1; depth++) {
      const deeper = candidates.map((candidate) => ({
        ...candidate,
        movesLeft: this.movesAfter(candidate, color, depth),
      }));
      if (this.isSpent()) break;
      candidates = deeper.sort(bestFirst);
    }
    return candidates[0].col;
  }

  private isSpent(): boolean {
    return this.outlook.work + this.chainWork() > BUDGET;
  }

  /** Without chains a release costs less than judging it, and goes uncounted. */
  private chainWork(): number {
    return this.sky.hasChains ? WORK_OF_A_WRITE * this.sky.writes : 0;
  }

  /** The releases that look best at first sight. */
  private candidates(color: number, count: number): Candidate[] {
    const { sky, outlook } = this;
    const candidates: Candidate[] = [];
    for (let col = 0; col < sky.cols; col++) {
      if (!sky.isOpen(col)) continue;
      const cleared = sky.release(col, color);
      const movesLeft = outlook.movesLeft();
      sky.undo();
      const candidate = { col, cleared, movesLeft, colors: outlook.colors };
      const rank = candidates.findLastIndex((other) => bestFirst(other, candidate) <= 0) + 1;
      if (rank < count) candidates.splice(rank, 0, candidate);
      if (this.chainWork() > BUDGET) break;
    }
    return candidates.slice(0, count);
  }

  /** Every move on the way counts, so of two wins the earlier is better, and tips never dither. */
  private movesAfter(candidate: Candidate, color: number, depth: number): number {
    if (depth === 0 || candidate.colors === 0) return candidate.movesLeft;
    const colors = colorsIn(candidate.colors);
    let total = 0;
    this.sky.release(candidate.col, color);
    for (const next of colors) {
      if (this.isSpent()) break;
      const replies = this.candidates(next, LATER_CANDIDATES);
      const ends = replies.map((reply) => this.movesAfter(reply, next, depth - 1));
      total += ends.length > 0 ? 1 + Math.min(...ends) : candidate.movesLeft;
    }
    this.sky.undo();
    return total / colors.length;
  }
}

/** The sooner win first, and of equals the larger pop. */
function bestFirst(a: Candidate, b: Candidate): number {
  const later = a.movesLeft - b.movesLeft;
  return Math.abs(later) > 1e-9 ? later : b.cleared - a.cleared;
}
