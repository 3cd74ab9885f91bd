import { COLORS } from '../engine/board/board';
import type { Dice } from '../engine/dice';
import { Crossover } from './crossover';
import type { SearchGoal } from './goal';
import { PopOrder } from './pop-order';
import { Playout } from './playout';
import { FastRandom } from './fast-random';
import { type CoolingSchedule, coolingAt } from './cooling';
import type { Bubble, BubbleSearchBoard } from './search-board';
import { Mutation } from './mutation';

/** A colour is worth saving up if it has this share of the commonest one's bubbles. */
const WORTH_SAVING = 0.88;
const VARIATIONS_A_SWEEP = 100;
/** What a slot costs in setting a search up and reading it out, which is slow code run once. */
const SETUP_WORK = 100;

/** Improves lines by simulated annealing, and remembers the best game that it has come across. */
export class Annealer {
  readonly dice: FastRandom;
  readonly best: PopOrder;
  bestScore = -Infinity;
  playouts = 0;
  /** The colours that a line might save up, the commonest first; just 0 if pops earn nothing. */
  readonly colorsToSave: readonly number[];

  /** Follows a line, and is where its variations set out from. */
  private readonly guide: Playout;
  private readonly playout: Playout;
  private readonly variation: Mutation;
  private readonly crossing: Crossover;
  /** What one more bubble adds to the biggest possible pop, and so the scale of the game. */
  private readonly step: number;
  private temper: CoolingSchedule;

  constructor(
    readonly deal: BubbleSearchBoard,
    private readonly goal: SearchGoal,
    dice: Dice,
  ) {
    this.guide = new Playout(deal, goal);
    this.playout = new Playout(deal, goal);
    this.dice = new FastRandom(dice);
    this.variation = new Mutation(this.playout, this.dice);
    this.crossing = new Crossover(this.playout, this.dice);
    this.best = new PopOrder(deal);

    const { counts } = deal;
    const most = Math.max(...counts.subarray(1));
    const common = COLORS.filter((color) => counts[color] >= WORTH_SAVING * most);
    this.step = goal.points(most + 1) - goal.points(most);
    this.colorsToSave = this.step > 0 ? common.sort((a, b) => counts[b] - counts[a]) : [0];
    this.temper = coolingAt(0, this.step);
  }

  get isPerfect(): boolean {
    return this.bestScore === this.goal.perfect;
  }

  /** A count of small steps, which grows with the time taken but is the same on every machine. */
  get work(): number {
    return SETUP_WORK * this.deal.slots + this.guide.board.work + this.playout.board.work;
  }

  /** Judges lines from now on as befits a search that has spent this share of its budget. */
  coolTo(progress: number): void {
    this.temper = coolingAt(progress, this.step);
  }

  /** A first line, which pops the bubbles as nearly in the given order as it can. */
  newLine(order: readonly Bubble[], savedColor: number): PopOrder {
    const { playout } = this;
    const line = new PopOrder(this.deal);
    line.savedColor = savedColor;
    playout.begin(this.deal);
    for (const bubble of order) playout.wait(bubble);
    while (playout.popWaiting(savedColor));
    playout.finish();
    this.playouts++;
    this.keepIfBest(line);
    playout.writeTo(line);
    return line;
  }

  /** What a game is worth to the search just now. */
  worth({ points, left }: PopOrder | Playout): number {
    const { bonusShare, leftoverCost } = this.temper;
    const bonus = this.goal.finalScore(points, left) - points;
    return points + bonusShare * bonus - leftoverCost * left[0];
  }

  /** Goes along a line once, trying variations and taking those that are better or nearly so. */
  sweep(line: PopOrder, isOver: () => boolean): void {
    const { guide, playout, dice } = this;
    let worth = this.worth(line);
    guide.begin(this.deal);
    for (let done = 0; done < VARIATIONS_A_SWEEP && !isOver(); done++) {
      this.advance(line, (done + dice.fraction()) / VARIATIONS_A_SWEEP);
      const least = worth - this.temper.heat * dice.halvings();
      playout.begin(guide.board, guide.end, guide.points);
      this.playouts++;
      // An ending seldom makes up for more than one bubble that the harvest has lost.
      const slack = Math.max(worth, line.points) - least + this.step;
      if (!this.variation.play(line, slack)) continue;
      this.keepIfBest(line);
      const varied = this.worth(playout);
      if (varied < least) continue;
      playout.writeTo(line);
      worth = varied;
    }
  }

  /** Lets a line take on a part of the donor, if that makes it better than both. */
  cross(line: PopOrder, donor: PopOrder): void {
    const { playout } = this;
    if (line === donor || line.savedColor !== donor.savedColor) return;
    playout.begin(this.deal);
    this.playouts++;
    if (!this.crossing.play(line, donor)) return;
    this.keepIfBest(line);
    // Taking what is merely as good as the donor would soon make all lines alike.
    if (this.worth(playout) > Math.max(this.worth(line), this.worth(donor))) playout.writeTo(line);
  }

  /** Plays the guide on to this share of a line, in which the harvest takes up no room. */
  private advance({ order, sizes, harvest, popped }: PopOrder, share: number): void {
    const { guide } = this;
    let target = share * (popped - sizes[harvest]);
    if (target > harvest + 1) target += sizes[harvest];
    while (sizes[guide.end] > 0 && guide.end + sizes[guide.end] <= target) {
      guide.pop(order[guide.end]);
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
