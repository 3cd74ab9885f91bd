import { type Cell, COLORS, type ReadonlyBoard } from '../engine/board/board';
import type { Dice } from '../engine/dice';
import type { Goal } from './goal';
import { Line } from './line';
import { QuickDice } from './quick-dice';
import { colorOf, TightBoard } from './tight-board';
import { Variation } from './variation';

/** One move of a line. */
export interface PlannedPop {
  readonly cell: Cell;
  readonly color: number;
  readonly count: number;
}

/**
 * How a line is judged, in points. Heat is the loss that a variation gets away with about one time
 * in three. Leftovers cost more than the rules say, which gives the search a slope toward clearing.
 */
interface Temper {
  readonly firstHeat: number;
  readonly lastHeat: number;
  readonly leftoverCost: number;
}

/**
 * `step` is what one more bubble adds to the biggest possible pop, and so the scale of the game.
 * Where pops earn nothing, the scale is one bubble left over.
 */
function temperFor(step: number): Temper {
  if (step <= 0) return { firstHeat: 1.5, lastHeat: 0.8, leftoverCost: 1 };
  return { firstHeat: 0.5 * step, lastHeat: 0.08 * step, leftoverCost: 0.14 * step };
}

/** A colour is worth saving up if it has this share of the commonest one's bubbles. */
const WORTH_SAVING = 0.88;
const VARIATIONS_A_SWEEP = 100;
/** What a variation costs beside its bubbles, in the units of `work`. */
const VARIATION_WORK = 60;
/** What a slot costs in setting a search up and reading it out, which is slow code run once. */
const SETUP_WORK = 200;

/** Improves lines by simulated annealing, and remembers the best game that it has come across. */
export class Annealer {
  bestScore = -Infinity;
  playouts = 0;
  /** The colours that a line might save up, the commonest first; just 0 if pops earn nothing. */
  readonly colorsToSave: readonly number[];

  private readonly best: Line;
  private readonly deal: TightBoard;
  /** Follows a line, and is where its variations set out from. */
  private readonly board: TightBoard;
  private readonly scratch: TightBoard;
  private readonly popped: Int32Array;
  private readonly variation: Variation;
  private readonly dice: QuickDice;
  private readonly temper: Temper;

  constructor(
    board: ReadonlyBoard,
    private readonly goal: Goal,
    dice: Dice,
  ) {
    this.deal = new TightBoard(board, goal.closeToward);
    this.board = new TightBoard(board, goal.closeToward);
    this.scratch = new TightBoard(board, goal.closeToward);
    this.dice = new QuickDice(dice);
    this.variation = new Variation(this.scratch, goal, this.dice);
    this.best = new Line(this.deal);
    this.popped = this.best.order.slice();

    const { counts } = this.deal;
    const most = Math.max(...counts.subarray(1));
    const step = goal.points(most + 1) - goal.points(most);
    const common = COLORS.filter((color) => counts[color] >= WORTH_SAVING * most);
    this.colorsToSave = step > 0 ? common.sort((a, b) => counts[b] - counts[a]) : [0];
    this.temper = temperFor(step);
  }

  get bubbles(): number {
    return this.deal.counts[0];
  }

  get isPerfect(): boolean {
    return this.bestScore === this.goal.perfect;
  }

  /** A count of small steps, which grows with the time taken but is the same on every machine. */
  get work(): number {
    const { playouts, variation, board, scratch } = this;
    const overhead = SETUP_WORK * board.slots + playouts * (VARIATION_WORK + (board.slots >> 4));
    return overhead + variation.work + board.work + scratch.work;
  }

  /** A first line, which clears the board from one side to the other as well as it can. */
  newLine(savedColor: number): Line {
    const line = new Line(this.deal);
    line.order.set(this.deal.bubbles());
    line.savedColor = savedColor;
    this.variation.improvise(line, this.deal);
    this.keepIfBest(line);
    this.variation.writeTo(line);
    return line;
  }

  /** What a line is worth to the search when this share of its budget is spent. */
  worth({ points, left }: Line | Variation, progress: number): number {
    // The end's bonus comes in late, or the first line to clear the board would never be left.
    const bonus = this.goal.finalScore(points, left) - points;
    const share = 0.5 * progress * progress * progress;
    return points + share * bonus - this.temper.leftoverCost * left[0];
  }

  /** Goes along a line once, trying variations and taking those that are better or nearly so. */
  sweep(line: Line, progress: number, isOver: () => boolean): void {
    const { board, variation, dice } = this;
    const { firstHeat, lastHeat } = this.temper;
    const heat = firstHeat * (lastHeat / firstHeat) ** progress;
    let worth = this.worth(line, progress);
    let place = 0;
    let points = 0;
    board.copyFrom(this.deal);
    for (let done = 0; done < VARIATIONS_A_SWEEP && !isOver(); done++) {
      // Early moves decide more, so they are varied more often.
      const along = (done + dice.fraction()) / VARIATIONS_A_SWEEP;
      const target = line.popped * along * Math.sqrt(along);
      while (line.sizes[place] > 0 && place + line.sizes[place] <= target) {
        const size = board.pop(line.order[place], this.popped, 0);
        place += size;
        points += this.goal.points(size);
      }
      variation.play(line, place, board, points);
      this.keepIfBest(line);
      const varied = this.worth(variation, progress);
      if (varied >= worth || dice.fraction() < Math.exp((varied - worth) / heat)) {
        variation.writeTo(line);
        worth = varied;
      }
    }
  }

  /** The moves of the best game so far. */
  bestPops(): PlannedPop[] {
    const { board, best } = this;
    const pops: PlannedPop[] = [];
    board.copyFrom(this.deal);
    for (let place = 0; place < best.popped; place += best.sizes[place]) {
      const bubble = best.order[place];
      const cell = board.cellOf(bubble);
      pops.push({ cell, color: colorOf(bubble), count: board.pop(bubble, this.popped, 0) });
    }
    return pops;
  }

  private keepIfBest(varied: Line): void {
    const { variation, best } = this;
    const score = this.goal.finalScore(variation.points, variation.left);
    this.playouts++;
    if (score <= this.bestScore) return;
    this.bestScore = score;
    best.copyFrom(varied);
    variation.writeTo(best);
  }
}
