import { type Cell, colorsOnBoard, EMPTY } from '../../engine/board/board';
import { Dice } from '../../engine/dice';
import type { SearchRun } from '../../engine/match/game';
import { formatBoard } from '../../engine/text/board-text';
import { FastRandom } from '../shared/bubble-search/fast-random';
import type { Plan } from '../shared/bubble-search/plan';
import type { SearchGoal } from '../shared/bubble-search/search-board';
import type { BreakerState } from './rules';
import { goalOf } from './search';
import { type PlacedPop, ShiftingSearchBoard } from './shifting-search-board';

/** The most work of one attempt, in cells that pops have gone over. */
const MOST_WORK = 3_000_000;
/** Attempts differ widely, so several short ones do better than a long one. */
const ATTEMPTS_PER_TIP = 3;
/** What a new column is worth for each row of the board, in points to come. Tuned by simulation. */
const COLUMN_WORTH = 2;

interface PlacedPlan extends Plan {
  readonly pops: readonly PlacedPop[];
}

/** Improves one game by playing its end again at random, mostly with a colour saved for last. */
class Attempt {
  best: PlacedPlan = { pops: [], score: -Infinity };
  playouts = 0;
  private work = 0;
  private readonly goal: SearchGoal;
  private readonly dice: FastRandom;
  /** The colours to save up, the commonest first. */
  private readonly colors: number[];
  private readonly places: Int32Array;
  private readonly board: ShiftingSearchBoard;
  /** The position after the pops that are settled, and their points. */
  private readonly base: ShiftingSearchBoard;
  private settled = 0;
  private settledPoints = 0;
  private saved: number;

  constructor(
    private readonly state: BreakerState,
    dice: Dice,
    firstMove?: Cell,
  ) {
    this.goal = goalOf(state);
    this.dice = new FastRandom(dice);
    this.base = new ShiftingSearchBoard(state);
    this.board = new ShiftingSearchBoard(state);
    this.places = new Int32Array(this.board.bubbles.length);
    const { counts } = this.base;
    this.colors = colorsOnBoard(state.board).sort((a, b) => counts[b] - counts[a]);
    this.saved = this.colors[0];
    if (firstMove) {
      this.best = { pops: [this.board.popAt(this.board.placeOf(firstMove))], score: -Infinity };
      this.settle(1);
    }
  }

  /** Does the work of one attempt, or of one game if that is more and `mustFinish`. */
  run(mustFinish: boolean): this {
    // Few bubbles have so few games that more work would only repeat them.
    const budget = Math.min(MOST_WORK, 200 * this.base.counts[0] ** 2);
    this.playOut(mustFinish ? Infinity : MOST_WORK);
    while (this.work < budget) {
      this.settle(this.work / budget);
      this.playOut(Infinity);
    }
    return this;
  }

  /** Keeps that share of the best game as it is from now on. */
  private settle(share: number): void {
    const { pops } = this.best;
    for (; this.settled < Math.floor(share * pops.length); this.settled++) {
      this.settledPoints += this.goal.points(this.base.pop(pops[this.settled].place));
    }
  }

  /** Plays on from the settled pops, to the end or until `work` is reached. */
  private playOut(workLimit: number): void {
    const { board, places, dice, goal } = this;
    const isTrying = this.playouts++ > 0 && dice.below(4) === 0;
    const saved = isTrying ? this.colors[dice.below(this.colors.length)] : this.saved;
    const pops = this.best.pops.slice(0, this.settled);
    let points = this.settledPoints;
    board.copyFrom(this.base);
    do {
      this.work += places.length;
      const groups = board.findGroups(places, saved) || board.findGroups(places, EMPTY);
      if (groups === 0) break;
      const pop = board.popAt(places[dice.below(groups)]);
      points += goal.points(pop.count);
      pops.push(pop);
    } while (this.work < workLimit);
    const toCome = board.emptied * COLUMN_WORTH * this.state.board.length;
    const score = goal.finalScore(points, board.counts) + toCome;
    if (score <= this.best.score) return;
    this.best = { pops, score };
    this.saved = saved;
  }
}

/**
 * The best plan that the work of so many tips finds; on a huge board, only its opening. Boards that
 * look the same get the same plan.
 */
export function planShifting(
  state: BreakerState,
  { effort, firstMove, checkIn }: { effort: number; firstMove?: Cell; checkIn?: () => void },
): Plan {
  const dice = Dice.fromSeed(formatBoard(state.board));
  return Array.from({ length: effort * ATTEMPTS_PER_TIP }, () => {
    checkIn?.();
    return new Attempt(state, dice, firstMove).run(false).best;
  }).reduce((best, plan) => (plan.score > best.score ? plan : best));
}

/** Searches for the plan with the best final score, in a mode that slides and does not refill. */
export function searchShifting(state: BreakerState, run: SearchRun<Cell>): void {
  let bestScore = -Infinity;
  do {
    const { best, playouts } = new Attempt(state, run.dice).run(true);
    run.onPlayouts(playouts);
    if (best.score <= bestScore) continue;
    bestScore = best.score;
    run.onBetter(
      best.pops.map(({ cell }) => cell),
      bestScore,
    );
  } while (run.elapsed() < run.budget);
}
