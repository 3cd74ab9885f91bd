import type { FastRandom } from './fast-random';
import type { Playout } from './playout';
import type { PopOrder } from './pop-order';
import { colorOf } from './search-board';

/** The chance that a mutation delays a move, rather than inserting another move before it. */
const DELAY_ODDS = 0.55;
/** A delayed move comes after at most this many other bubbles. */
const LONGEST_DELAY = 250;
/** The chance that an inserted move is allowed to pop the saved colour. */
const SAVED_COLOR_ODDS = 0.04;
/** How many random bubbles are tried in looking for a move to insert. */
const TRIES = 30;
/** The chance that the leftover bubbles, if they are this few, are tried after every move. */
const [RETRY_LEFTOVERS_ODDS, MAX_RETRIED_LEFTOVERS] = [0.7, 24];
/** A mutation that keeps this many bubbles from popping hardly ever pays, and is abandoned. */
const MAX_WAITING = { inserted: 2, delayed: 6 };
/** On boards with more bubbles than this, every change upsets more, so `MAX_WAITING` is raised. */
const USUAL_BUBBLES = 225;

/**
 * Replays a solution with one move delayed or inserted. Bubbles that can then no longer pop in
 * their turn wait, and pop as soon as they can.
 */
export class Mutation {
  /** Bubbles of the saved colour that failed to pop early as planned, and so join the big pop. */
  private readonly keptForBigPop: Int32Array;
  private keptCount = 0;
  private readonly waitingFactor: number;

  constructor(
    private readonly playout: Playout,
    private readonly random: FastRandom,
  ) {
    this.keptForBigPop = new Int32Array(playout.pointsFor.length);
    const size = Math.max(1, playout.board.counts[0] / USUAL_BUBBLES);
    this.waitingFactor = Math.floor(size * size * size);
  }

  /**
   * Changes the move at which the playout stands, and plays on to the end. False if the mutation
   * was abandoned, as it is when the big pop leaves it over `slack` points behind the original.
   */
  play(solution: PopOrder, slack: number): boolean {
    const { playout, random } = this;
    const { sizes, bigPop, popped } = solution;
    const start = playout.end;
    let originalPoints = playout.points;
    let heldColor = start <= bigPop ? solution.savedColor : 0;
    const delays = start !== bigPop && random.fraction() < DELAY_ODDS;
    if (!delays && !this.popAnother(solution, heldColor)) return false;
    const due = delays ? start + sizes[start] + random.below(LONGEST_DELAY) : start;
    const retriesLeftovers =
      solution.left[0] <= MAX_RETRIED_LEFTOVERS && random.fraction() < RETRY_LEFTOVERS_ODDS;
    if (retriesLeftovers) this.waitForLeftovers(solution);
    const maxWaiting =
      playout.waitingCount +
      this.waitingFactor * (delays ? MAX_WAITING.delayed : MAX_WAITING.inserted);
    this.keptCount = 0;

    for (let index = start; index < popped;) {
      const size = sizes[index];
      if (index > start) this.replayGroup(solution, index, heldColor);
      if (index <= due && due < index + size) this.replayGroup(solution, start, heldColor);
      originalPoints += playout.pointsFor[size];
      if (index === bigPop) {
        if (playout.points < originalPoints - slack) return false;
        heldColor = 0;
        while (this.keptCount > 0) playout.wait(this.keptForBigPop[--this.keptCount]);
      }
      if (playout.waitingCount > 0) playout.popWaiting(heldColor);
      if (index < bigPop && playout.waitingCount >= maxWaiting) return false;
      index += size;
      if (playout.rejoin(solution, index, originalPoints)) return true;
    }
    if (due >= popped) this.replayGroup(solution, start, 0);
    if (!retriesLeftovers) this.waitForLeftovers(solution);
    playout.finish();
    return true;
  }

  /** Pops a random group other than the next one of the solution. False if it finds none. */
  private popAnother({ order, sizes }: PopOrder, savedColor: number): boolean {
    const { playout, random } = this;
    const later = playout.end + sizes[playout.end];
    const choices = order.length - 1 - later;
    const heldColor = random.fraction() < SAVED_COLOR_ODDS ? 0 : savedColor;
    for (let tries = 0; tries < TRIES && choices > 0; tries++, playout.board.work += 2) {
      const bubble = order[later + random.below(choices)];
      if (colorOf(bubble) === heldColor || !playout.board.canPop(bubble)) continue;
      playout.pop(bubble);
      return true;
    }
    return false;
  }

  /** Pops what it can of the group that starts at an index of the solution's order. */
  private replayGroup({ order, sizes, bigPop }: PopOrder, index: number, heldColor: number): void {
    const { playout } = this;
    const { board } = playout;
    const first = order[index];
    const end = index + sizes[index];
    if (index === bigPop || colorOf(first) !== heldColor) {
      for (let at = index; at < end; at++) playout.offer(order[at]);
      return;
    }
    // An early pop of the saved colour gets only one try, so that such moves die out easily.
    if (board.has(first) && board.canPop(first)) playout.pop(first);
    for (let at = index; at < end; at++) {
      if (board.has(order[at])) this.keptForBigPop[this.keptCount++] = order[at];
    }
  }

  private waitForLeftovers({ order, popped }: PopOrder): void {
    for (let index = popped; index < order.length - 1; index++) this.playout.wait(order[index]);
  }
}
