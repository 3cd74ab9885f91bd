import { colorsIn } from '../../../../engine/board/board';
import { flightRulesOf } from '../../flight/flight';
import { BalloonSearchBoard } from '../../flight/search-board';
import {
  CLEAR_SKY_POINTS,
  type StormProgress,
  fullCount,
  inView,
  missesAfter,
  type StormState,
} from '../rules';
import { StormEvaluator } from './evaluator';

/** How many columns are followed up for each balloon in turn: two in view, and one beyond. */
const WIDTHS = [4, 3, 1];
/** The cells that one search may look at or write. */
const BUDGET = 2_500_000;
const LOST = -100_000;

/** A release, and the points that it is expected to lead to. */
interface Candidate {
  readonly col: number;
  readonly worth: number;
}

/** Searches through the balloons in view and the coming wave, and over every colour beyond them. */
export class StormSearch {
  private readonly sky: BalloonSearchBoard;
  private readonly prospects: StormEvaluator;
  private readonly inView: readonly number[];

  constructor(private readonly state: StormState) {
    this.sky = new BalloonSearchBoard(state.board, flightRulesOf(state.options));
    this.prospects = new StormEvaluator(this.sky);
    this.inView = inView(state);
  }

  /** The best column, by the deepest search that the budget lets finish. */
  bestColumn(): number {
    const { state } = this;
    let candidates = this.candidates(state.next, state);
    for (let last = 1; last < WIDTHS.length && candidates.length > 1; last++) {
      const deeper = candidates.slice(0, WIDTHS[0]).map(({ col }) => ({
        col,
        worth: this.worthOf(col, state.next, state, 0, last),
      }));
      if (this.isSpent()) break;
      candidates = deeper.sort(bestFirst);
    }
    return candidates[0].col;
  }

  private isSpent(): boolean {
    return this.prospects.work + this.sky.writes > BUDGET;
  }

  /** The releases of a balloon, the best at first sight first. */
  private candidates(color: number, count: StormProgress): Candidate[] {
    const candidates: Candidate[] = [];
    for (let col = 0; col < this.sky.cols; col++) {
      if (!this.sky.isOpen(col)) continue;
      candidates.push({ col, worth: this.worthOf(col, color, count, 0, 0) });
      // Every column gets a first look, unless long chains make even that too dear.
      if (this.sky.writes > BUDGET) break;
    }
    return candidates.sort(bestFirst);
  }

  /** The worth of releasing balloon number `ply`, when the search ends with number `last`. */
  private worthOf(
    col: number,
    color: number,
    count: StormProgress,
    ply: number,
    last: number,
  ): number {
    const { sky } = this;
    sky.release(col, color);
    const { points } = sky;
    let { wave } = count;
    let waveIn = missesAfter(count, sky.links);
    // A second wave is out of sight, so the coming row stands in for it.
    if (waveIn === 0 && sky.pushDown(this.state.comingRow)) waveIn = fullCount(++wave);
    const isOver = waveIn === 0 || sky.stops.every((_, other) => !sky.isOpen(other));
    const later = isOver ? LOST : this.worthAfter({ wave, waveIn }, ply, last);
    sky.undo();
    return points + later;
  }

  private worthAfter(count: StormProgress, ply: number, last: number): number {
    const atSight = this.prospects.worth(count.waveIn);
    const { colors } = this.prospects;
    if (colors === 0) return CLEAR_SKY_POINTS;
    if (ply === last || this.isSpent()) return atSight;
    const coming = ply + 1 < this.inView.length ? [this.inView[ply + 1]] : colorsIn(colors);
    let total = 0;
    for (const color of coming) {
      const replies = this.candidates(color, count).slice(0, WIDTHS[ply + 1]);
      const worths = replies.map(({ col, worth }) =>
        ply + 1 === last ? worth : this.worthOf(col, color, count, ply + 1, last),
      );
      total += Math.max(LOST, ...worths);
    }
    return total / coming.length;
  }
}

function bestFirst(a: Candidate, b: Candidate): number {
  return b.worth - a.worth;
}
