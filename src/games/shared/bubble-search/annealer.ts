import { COLORS } from '../../../engine/board/board';
import type { Dice } from '../../../engine/dice';
import { Crossover } from './crossover';
import { FastRandom } from './fast-random';
import { Mutation } from './mutation';
import { Playout } from './playout';
import { PopOrder } from './pop-order';
import type { Bubble, BubbleSearchBoard, SearchGoal } from './search-board';

/** A colour is worth saving for one big pop if it has this share of the commonest one's bubbles. */
const MIN_SHARE_TO_SAVE = 0.88;
const MUTATIONS_PER_SWEEP = 100;
/** The work charged for each slot of the board, for setting a search up and reading its result. */
const SETUP_WORK = 100;

/**
 * The steps of simulated annealing on whole games, called solutions: making, mutating and crossing
 * them. It remembers the best solution that any step has come across.
 */
export class Annealer {
  readonly random: FastRandom;
  readonly best: PopOrder;
  bestScore = -Infinity;
  playouts = 0;
  /** The colours worth saving for one big pop, the commonest first; just 0 if pops earn nothing. */
  readonly colorsToSave: readonly number[];

  /** The solution being swept, played up to the move that is mutated next. */
  private readonly prefix: Playout;
  private readonly playout: Playout;
  private readonly mutation: Mutation;
  private readonly crossover: Crossover;
  /** What one more bubble adds to the biggest possible pop, and so the scale of the game. */
  private readonly scale: number;
  private cooling: Cooling;

  constructor(
    readonly deal: BubbleSearchBoard,
    private readonly goal: SearchGoal,
    dice: Dice,
  ) {
    this.prefix = new Playout(deal, goal);
    this.playout = new Playout(deal, goal);
    this.random = new FastRandom(dice);
    this.mutation = new Mutation(this.playout, this.random);
    this.crossover = new Crossover(this.playout, this.random);
    this.best = new PopOrder(deal);

    const { counts } = deal;
    const most = Math.max(...counts.subarray(1));
    const common = COLORS.filter((color) => counts[color] >= MIN_SHARE_TO_SAVE * most);
    this.scale = goal.points(most + 1) - goal.points(most);
    this.colorsToSave = this.scale > 0 ? common.sort((a, b) => counts[b] - counts[a]) : [0];
    this.cooling = coolingAt(0, this.scale);
  }

  /** Whether the best score cannot be beaten. */
  get isPerfect(): boolean {
    return this.bestScore === this.goal.perfect;
  }

  /** A count of small steps, which grows with the time taken but is the same on every machine. */
  get work(): number {
    return SETUP_WORK * this.deal.slots + this.prefix.board.work + this.playout.board.work;
  }

  /** Sets the temperature for a search that has spent this share of its budget. */
  coolTo(progress: number): void {
    this.cooling = coolingAt(progress, this.scale);
  }

  /** Makes a solution that pops the bubbles as nearly in the given order as it can. */
  newSolution(order: readonly Bubble[], savedColor: number): PopOrder {
    const { playout } = this;
    const solution = new PopOrder(this.deal);
    solution.savedColor = savedColor;
    playout.begin(this.deal);
    for (const bubble of order) playout.wait(bubble);
    while (playout.popWaiting(savedColor));
    playout.finish();
    this.playouts++;
    this.keepIfBest(solution);
    playout.writeTo(solution);
    return solution;
  }

  /** The value that annealing maximises: the score, adjusted for the present stage of cooling. */
  fitness({ points, left }: PopOrder | Playout): number {
    const { bonusWeight, leftoverPenalty } = this.cooling;
    const bonus = this.goal.finalScore(points, left) - points;
    return points + bonusWeight * bonus - leftoverPenalty * left[0];
  }

  /**
   * Goes through a solution from its first move to its last, trying mutations. It accepts those
   * that are better, and worse ones with a chance that falls with the temperature.
   */
  sweep(solution: PopOrder, isOver: () => boolean): void {
    const { prefix, playout, random } = this;
    let fitness = this.fitness(solution);
    prefix.begin(this.deal);
    for (let done = 0; done < MUTATIONS_PER_SWEEP && !isOver(); done++) {
      this.advance(solution, (done + random.fraction()) / MUTATIONS_PER_SWEEP);
      const threshold = fitness - this.cooling.temperature * random.exponential();
      playout.begin(prefix.board, prefix.end, prefix.points);
      this.playouts++;
      // The moves after the big pop seldom make up for more than one bubble missing from it.
      const slack = Math.max(fitness, solution.points) - threshold + this.scale;
      if (!this.mutation.play(solution, slack)) continue;
      this.keepIfBest(solution);
      const mutated = this.fitness(playout);
      if (mutated < threshold) continue;
      playout.writeTo(solution);
      fitness = mutated;
    }
  }

  /** Tries one crossover, and replaces `solution` with the child if that beats both parents. */
  cross(solution: PopOrder, donor: PopOrder): void {
    const { playout } = this;
    if (solution === donor || solution.savedColor !== donor.savedColor) return;
    playout.begin(this.deal);
    this.playouts++;
    if (!this.crossover.play(solution, donor)) return;
    this.keepIfBest(solution);
    // Accepting a child that only equals the donor would soon make all solutions alike.
    if (this.fitness(playout) > Math.max(this.fitness(solution), this.fitness(donor))) {
      playout.writeTo(solution);
    }
  }

  /** Plays `prefix` on until this share of the bubbles, not counting the big pop, have popped. */
  private advance({ order, sizes, bigPop, popped }: PopOrder, share: number): void {
    const { prefix } = this;
    let target = share * (popped - sizes[bigPop]);
    if (target > bigPop + 1) target += sizes[bigPop];
    while (sizes[prefix.end] > 0 && prefix.end + sizes[prefix.end] <= target) {
      prefix.pop(order[prefix.end]);
    }
  }

  private keepIfBest(from: PopOrder): void {
    const { playout, best } = this;
    const score = this.goal.finalScore(playout.points, playout.left);
    if (score <= this.bestScore) return;
    this.bestScore = score;
    best.copyFrom(from);
    playout.writeTo(best);
  }
}

/** How solutions are judged at one stage of annealing. All but the weight are in points. */
interface Cooling {
  /** A mutation that loses this much is accepted half of the time. */
  readonly temperature: number;
  /** Charged for each bubble left over, on top of the rules, to steer toward clearing the board. */
  readonly leftoverPenalty: number;
  /**
   * How much of the end bonus counts. It starts at 0, or the search would never leave the first
   * solution that clears the board.
   */
  readonly bonusWeight: number;
}

/**
 * The cooling schedule, tuned on generated boards. `progress` is the share of the budget that is
 * spent, and `scale` is what one more bubble adds to the biggest possible pop. Where pops earn
 * nothing, `scale` is 0 and only the bubbles left over count.
 */
function coolingAt(progress: number, scale: number): Cooling {
  if (scale <= 0) return { temperature: 0.75, leftoverPenalty: 1, bonusWeight: 0 };
  const toGo = 1 - progress;
  return {
    temperature: scale * (0.05 + 0.24 * toGo * toGo),
    leftoverPenalty: scale * (0.085 + 0.085 * progress),
    bonusWeight: 0.4 * progress * progress * progress,
  };
}
