import type { PopOrder } from './pop-order';
import type { Playout } from './playout';
import type { FastRandom } from './fast-random';
import { colorOf } from './search-board';

/** The odds that a variation puts its move off, rather than slipping another in before it. */
const DELAY_ODDS = 0.55;
/** A move is put off until up to this many other bubbles have had their turn. */
const LONGEST_DELAY = 250;
/** The odds that the move slipped in may be of the saved colour. */
const SACRIFICE_ODDS = 0.04;
/** How many random bubbles are tried in looking for a move to slip in. */
const TRIES = 30;
/** The odds that the line's leftovers, if they are this few, look for a chance all the way. */
const [RESCUE_ODDS, MOST_RESCUED] = [0.7, 24];
/** A change that strands this many bubbles hardly ever pays, so it is given up at once. */
const HOPELESS = { slippedIn: 2, delayed: 6 };
/** Beyond this many bubbles every change strands more, and far more patience pays. */
const USUAL_BUBBLES = 225;

/** Plays a line again with one move changed, and mends whatever that breaks on the way. */
export class Mutation {
  /** Bubbles of the saved colour that were to pop early and did not, and so join the harvest. */
  private readonly reprieved: Int32Array;
  private reprievedCount = 0;
  private readonly patience: number;

  constructor(
    private readonly playout: Playout,
    private readonly dice: FastRandom,
  ) {
    this.reprieved = new Int32Array(playout.pointsFor.length);
    const size = Math.max(1, playout.board.counts[0] / USUAL_BUBBLES);
    this.patience = Math.floor(size * size * size);
  }

  /**
   * Varies the move at the place where the playout has begun. False if it gave up, as it does when
   * it is more than `slack` points behind the line after the harvest.
   */
  play(line: PopOrder, slack: number): boolean {
    const { playout, dice } = this;
    const { sizes, harvest, popped } = line;
    const start = playout.end;
    let linePoints = playout.points;
    let spared = start <= harvest ? line.savedColor : 0;
    const delays = start !== harvest && dice.fraction() < DELAY_ODDS;
    if (!delays && !this.popAnother(line, spared)) return false;
    const due = delays ? start + sizes[start] + dice.below(LONGEST_DELAY) : start;
    const rescues = line.left[0] <= MOST_RESCUED && dice.fraction() < RESCUE_ODDS;
    if (rescues) this.waitForLeftovers(line);
    const hopeless =
      playout.waitingCount + this.patience * (delays ? HOPELESS.delayed : HOPELESS.slippedIn);
    this.reprievedCount = 0;

    for (let place = start; place < popped;) {
      const size = sizes[place];
      if (place > start) this.takeTurn(line, place, spared);
      if (place <= due && due < place + size) this.takeTurn(line, start, spared);
      linePoints += playout.pointsFor[size];
      if (place === harvest) {
        if (playout.points < linePoints - slack) return false;
        spared = 0;
        while (this.reprievedCount > 0) playout.wait(this.reprieved[--this.reprievedCount]);
      }
      if (playout.waitingCount > 0) playout.popWaiting(spared);
      if (place < harvest && playout.waitingCount >= hopeless) return false;
      place += size;
      if (playout.rejoin(line, place, linePoints)) return true;
    }
    if (due >= popped) this.takeTurn(line, start, 0);
    if (!rescues) this.waitForLeftovers(line);
    playout.finish();
    return true;
  }

  /** Pops some group other than the one that the line has next, if a few tries find one. */
  private popAnother({ order, sizes }: PopOrder, savedColor: number): boolean {
    const { playout, dice } = this;
    const later = playout.end + sizes[playout.end];
    const choices = order.length - 1 - later;
    const spared = dice.fraction() < SACRIFICE_ODDS ? 0 : savedColor;
    for (let tries = 0; tries < TRIES && choices > 0; tries++, playout.board.work += 2) {
      const bubble = order[later + dice.below(choices)];
      if (colorOf(bubble) === spared || !playout.board.canPop(bubble)) continue;
      playout.pop(bubble);
      return true;
    }
    return false;
  }

  /** Pops what it can of the line's group at a place. */
  private takeTurn({ order, sizes, harvest }: PopOrder, place: number, spared: number): void {
    const { playout } = this;
    const { board } = playout;
    const first = order[place];
    const end = place + sizes[place];
    if (place === harvest || colorOf(first) !== spared) {
      for (let at = place; at < end; at++) playout.offer(order[at]);
      return;
    }
    // A sacrifice of the saved colour gets only one try, so that such moves die out easily.
    if (board.has(first) && board.canPop(first)) playout.pop(first);
    for (let at = place; at < end; at++) {
      if (board.has(order[at])) this.reprieved[this.reprievedCount++] = order[at];
    }
  }

  private waitForLeftovers({ order, popped }: PopOrder): void {
    for (let place = popped; place < order.length - 1; place++) this.playout.wait(order[place]);
  }
}
