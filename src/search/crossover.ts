import type { PopOrder } from './pop-order';
import type { Playout } from './playout';
import type { FastRandom } from './fast-random';
import { type Bubble, columnOf, tagOf } from './search-board';

/** Lines that strand more bubbles than this before the harvest do not fit together. */
const HOPELESS = 10;
/** The narrowest band, and how much wider one may be. */
const [NARROWEST, WIDER] = [3, 8];

/**
 * Plays one line, but in a band of columns as a donor does. Pops far apart hardly affect each
 * other, so this can join the best parts of two games.
 */
export class Crossover {
  private readonly order: Int32Array;
  private length = 0;
  /** The place in the donor up to which its bubbles are in `order`. */
  private taken = 0;
  private firstColumn = 0;
  private lastColumn = 0;

  constructor(
    private readonly playout: Playout,
    private readonly dice: FastRandom,
  ) {
    this.order = new Int32Array(playout.pointsFor.length);
  }

  /** Plays the game, on a playout that has begun at the deal. False if it gave up. */
  play(line: PopOrder, donor: PopOrder): boolean {
    const { playout, order } = this;
    this.chooseBand();
    const harvest = this.merge(line, donor);
    playout.board.work += 4 * this.length;
    for (let place = 0; place < this.length; place++) {
      if (!playout.offer(order[place]) || playout.waitingCount === 0) continue;
      playout.popWaiting(place < harvest ? line.savedColor : 0);
      if (place < harvest && playout.waitingCount > HOPELESS) return false;
    }
    playout.finish();
    return true;
  }

  /** A narrow band, or all that lies to one side of a cut. */
  private chooseBand(): void {
    const { dice } = this;
    const { cols } = this.playout.board;
    const cut = 1 + dice.below(cols);
    const kind = dice.below(4);
    this.firstColumn = kind === 0 ? 1 : cut;
    this.lastColumn =
      kind === 0 ? cut : kind === 1 ? cols : cut + NARROWEST - 1 + dice.below(WIDER);
  }

  /**
   * Fills `order`, and returns the place of its harvest. The donor catches up whenever the line
   * pops a group that crosses the edge of the band, which keeps the two in step.
   */
  private merge(line: PopOrder, donor: PopOrder): number {
    const total = line.order.length - 1;
    let harvest = total;
    this.length = this.taken = 0;
    for (let place = 0, end; place < total; place = end) {
      end = line.sizes[place] > 0 ? place + line.sizes[place] : total;
      if (place === line.harvest) {
        this.catchUp(donor, donor.harvest);
        harvest = this.length;
      } else {
        const meeting = this.meetingPlace(line, place, end, donor);
        if (place > line.harvest || meeting < donor.harvest) this.catchUp(donor, meeting);
      }
      for (let at = place; at < end; at++) {
        if (!this.isInBand(line.order[at])) this.order[this.length++] = line.order[at];
      }
      if (place === line.harvest) this.catchUp(donor, donor.harvest + donor.sizes[donor.harvest]);
    }
    this.catchUp(donor, total);
    return harvest;
  }

  /** Where the donor first pops a bubble of a group that crosses the band's edge; else 0. */
  private meetingPlace(line: PopOrder, start: number, end: number, donor: PopOrder): number {
    let first = donor.order.length;
    let inBand = 0;
    for (let at = start; at < end; at++) {
      if (!this.isInBand(line.order[at])) continue;
      first = Math.min(first, donor.places[tagOf(line.order[at])]);
      inBand++;
    }
    return inBand > 0 && inBand < end - start ? first : 0;
  }

  private catchUp({ order }: PopOrder, place: number): void {
    for (; this.taken < place; this.taken++) {
      if (this.isInBand(order[this.taken])) this.order[this.length++] = order[this.taken];
    }
  }

  private isInBand(bubble: Bubble): boolean {
    return columnOf(bubble) >= this.firstColumn && columnOf(bubble) <= this.lastColumn;
  }
}
