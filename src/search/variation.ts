import type { Goal } from './goal';
import type { Line } from './line';
import type { QuickDice } from './quick-dice';
import { type Bubble, colorOf, tagOf, type TightBoard } from './tight-board';

/** The odds that a variation puts its move off, rather than slipping another in before it. */
const DELAY_ODDS = 0.4;
/** A move is put off until up to this many other bubbles have had their turn. */
const LONGEST_DELAY = 150;
/** The odds that the move slipped in may be of the saved colour. */
const SACRIFICE_ODDS = 0.15;
/** How many random bubbles are tried in looking for a move to slip in. */
const TRIES = 30;

/** Plays a line again with one move changed, and mends whatever that breaks on the way. */
export class Variation {
  /** The points of its pops, from the start of the game. */
  points = 0;
  /** What it leaves at the end, as `TightBoard.counts` has it. */
  left: Int32Array;
  /** The bubbles that all variations so far have gone through. */
  work = 0;

  /** As in `Line`, but filled only from `start` to `end`. */
  private readonly order: Int32Array;
  private readonly sizes: Int32Array;
  private start = 0;
  private end = 0;
  private ending = 0;
  /** The bubbles whose turn has come, but which could not pop yet. */
  private readonly waiting: Int32Array;
  private waitingCount = 0;
  private readonly pointsFor: Int32Array;
  private readonly total: number;

  /** `board` holds the deal, and is this variation's to play on. */
  constructor(
    private readonly board: TightBoard,
    goal: Goal,
    private readonly dice: QuickDice,
  ) {
    this.total = board.counts[0];
    this.left = board.counts;
    this.order = new Int32Array(this.total + 1);
    this.sizes = new Int32Array(this.total + 1);
    this.waiting = new Int32Array(this.total + 1);
    this.pointsFor = this.order.map((_, count) => goal.points(count));
  }

  /** Plays a whole game for a line that has only an order of bubbles and a saved colour so far. */
  improvise(line: Line, deal: TightBoard): void {
    this.begin(0, deal, 0);
    this.finish(line);
  }

  /** Varies the move at a place of a line, where the game has reached this board and these points. */
  play(line: Line, place: number, board: TightBoard, points: number): void {
    const { dice } = this;
    this.begin(place, board, points);
    const delays = place < line.ending && dice.fraction() < DELAY_ODDS;
    if (!delays) this.popAnother(line);
    const due = delays ? place + line.sizes[place] + dice.below(LONGEST_DELAY) : place;
    if (!this.follow(line, points, due)) this.finish(line);
    // A change within the ending must not make the saved colour's big pop an ordinary move.
    if (place >= line.ending) this.ending = line.ending;
  }

  /** Makes the line that was varied, or a copy of it, into this variation. */
  writeTo(line: Line): void {
    const { start, end } = this;
    for (let place = start; place < end + this.waitingCount; place++) {
      const bubble = place < end ? this.order[place] : this.waiting[place - end];
      line.order[place] = bubble;
      line.sizes[place] = 0;
      line.places[tagOf(bubble)] = place;
    }
    for (let place = start; place < end; place += this.sizes[place]) {
      line.sizes[place] = this.sizes[place];
    }
    line.left.set(this.left);
    line.ending = this.ending;
    line.points = this.points;
  }

  private begin(place: number, board: TightBoard, points: number): void {
    this.board.copyFrom(board);
    this.start = this.end = place;
    this.points = points;
    this.waitingCount = 0;
  }

  /** Pops some group other than the one that the line has next, if a few tries find one. */
  private popAnother(line: Line): void {
    const { board, dice, start } = this;
    const later = start + line.sizes[start];
    const spared = start >= line.ending || dice.fraction() < SACRIFICE_ODDS ? 0 : line.savedColor;
    for (let tries = 0; tries < TRIES && later < this.total; tries++, this.work++) {
      const bubble = line.order[later + dice.below(this.total - later)];
      if (colorOf(bubble) !== spared && board.canPop(bubble)) return this.pop(bubble);
    }
  }

  /**
   * Gives the line's groups their turns up to its ending, the first one not before the place `due`.
   * True if that has led back to a position of the line, so that the rest need not be played.
   */
  private follow(line: Line, pointsAtStart: number, due: number): boolean {
    const { start } = this;
    let linePoints = pointsAtStart;
    for (let place = start; place < line.ending;) {
      const size = line.sizes[place];
      if (place > start) this.takeTurn(line, place);
      if (place <= due && due < place + size) this.takeTurn(line, start);
      if (this.waitingCount > 0) this.popWaiting(line.savedColor);
      place += size;
      linePoints += this.pointsFor[size];
      if (this.end === place && this.hasPoppedOnlyBefore(line, place)) {
        this.points += line.points - linePoints;
        this.left = line.left;
        this.ending = line.ending;
        this.waitingCount = 0;
        return true;
      }
    }
    return false;
  }

  /** Pops what it can of the line's group at a place. The rest waits for a chance. */
  private takeTurn({ order, sizes, savedColor }: Line, place: number): void {
    const { board } = this;
    // A sacrifice of the saved colour gets only one try, so that such moves die out easily.
    const isSacrifice = colorOf(order[place]) === savedColor;
    const end = place + (isSacrifice ? 1 : sizes[place]);
    for (let at = place; at < end; at++) {
      const bubble = order[at];
      if (!board.has(bubble)) continue;
      if (board.canPop(bubble)) this.pop(bubble);
      else if (!isSacrifice) this.waiting[this.waitingCount++] = bubble;
    }
  }

  /** The same bubbles gone means the same board, in whatever order they went. */
  private hasPoppedOnlyBefore(line: Line, place: number): boolean {
    for (let at = this.end - 1; at >= this.start; at--) {
      if (line.places[tagOf(this.order[at])] >= place) return false;
    }
    return true;
  }

  /** Plays on to the end, sparing the saved colour for as long as anything else can pop. */
  private finish(line: Line): void {
    const { board, waiting } = this;
    let count = 0;
    for (let place = this.start; place < this.total; place++) {
      waiting[count] = line.order[place];
      count += +board.has(line.order[place]);
    }
    this.waitingCount = count;
    while (this.popWaiting(line.savedColor));
    this.ending = this.end;
    while (this.popWaiting(0));
    this.left = board.counts;
  }

  /** Gives each waiting bubble that is not of the spared colour a chance. True if any popped. */
  private popWaiting(spared: number): boolean {
    const { board, waiting, waitingCount, end } = this;
    let kept = 0;
    for (let index = 0; index < waitingCount; index++) {
      const bubble = waiting[index];
      if (!board.has(bubble)) continue;
      if (colorOf(bubble) !== spared && board.canPop(bubble)) this.pop(bubble);
      else waiting[kept++] = bubble;
    }
    this.work += waitingCount;
    this.waitingCount = kept;
    return this.end > end;
  }

  private pop(bubble: Bubble): void {
    const size = this.board.pop(bubble, this.order, this.end);
    this.sizes[this.end] = size;
    this.end += size;
    this.points += this.pointsFor[size];
  }
}
