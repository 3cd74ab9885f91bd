import {
  type Board,
  type Cell,
  colorsIn,
  copyBoard,
  EMPTY,
  GAP,
  makeBoard,
  neighbors,
  pieceAt,
  put,
} from '../../engine/board/board';
import type { Dice } from '../../engine/dice';
import { closeColumns, fall } from '../../engine/board/gravity';
import { flood } from '../../engine/board/regions';

/** The board that is to be dealt. */
export interface DealSize {
  readonly rows: number;
  readonly cols: number;
  readonly colors: number;
}

interface Pair {
  a: Cell;
  b: Cell;
  urgency: number;
}

/** Unpainted bubbles are numbered from here, clear of the reserved pieces. */
const FIRST_ID = GAP + 1;
/** How many pairs are weighed for each pop. */
const CANDIDATES = 5;

/**
 * A game played with unpainted bubbles. A group gets its colour as it pops, and the bubbles around
 * it are barred from that colour, so the real group will be exactly the one that was played.
 */
export class SolvableDealer {
  private constructor(
    private readonly size: DealSize,
    private readonly dice: Dice,
    /** The bubbles that are left. Empty rows and columns are cut off, which halves the work. */
    private readonly ids: Board,
    /** For each bubble, a bit for every colour that it may still have. */
    private readonly allowed: Uint8Array,
    /** The moves so far. */
    readonly solution: Cell[],
    /** How many bubbles are left. */
    public left: number,
  ) {}

  /** A full board of unpainted bubbles. */
  static start(size: DealSize, dice: Dice): SolvableDealer {
    const { rows, cols, colors } = size;
    const ids = makeBoard(rows, cols, ({ row, col }) => FIRST_ID + row * cols + col);
    const allowed = new Uint8Array(rows * cols).fill(2 ** (colors + 1) - 2);
    return new SolvableDealer(size, dice, ids, allowed, [], rows * cols);
  }

  copy(): SolvableDealer {
    const { size, dice, ids, allowed, solution, left } = this;
    return new SolvableDealer(size, dice, copyBoard(ids), allowed.slice(), solution.slice(), left);
  }

  /** The starting board, in the colours that its bubbles were given as they popped. */
  painted(): Board {
    const { rows, cols } = this.size;
    return makeBoard(rows, cols, ({ row, col }) => 31 - Math.clz32(this.allowed[row * cols + col]));
  }

  /** Pops groups until at most `bubbles` are left; false if it gets stuck first. */
  playDownTo(bubbles: number): boolean {
    while (this.left > bubbles) {
      const pair = this.choosePair();
      if (!pair) return false;
      this.pop(pair);
    }
    return true;
  }

  /** The most urgent of a few random pairs of neighbours that can share a colour. */
  private choosePair(): Pair | undefined {
    if (this.left < 2) return undefined;
    const { ids, dice } = this;
    const [rows, cols] = [ids.length, ids[0].length];
    const pairs: Pair[] = [];
    for (let tries = 0; pairs.length < CANDIDATES && tries < 4 * rows * cols; tries++) {
      const a = { row: dice.below(rows), col: dice.below(cols) };
      if (pieceAt(ids, a) === EMPTY) continue;
      const b = dice.pick(neighbors(ids, a));
      if (this.allowedAt(a) & this.allowedAt(b)) pairs.push({ a, b, urgency: this.urgency(a, b) });
    }
    return pairs.sort((one, other) => other.urgency - one.urgency).at(0);
  }

  /**
   * Urgent are bubbles with few colours left, which would block the ending; those that were not
   * neighbours in the deal, whose group does not show at the start; and low ones, which stir the rest.
   */
  private urgency(a: Cell, b: Cell): number {
    const apart = Math.abs(this.bubbleAt(a) - this.bubbleAt(b));
    const wereNeighbors = apart === 1 || apart === this.size.cols;
    const choices = Math.min(
      colorsIn(this.allowedAt(a)).length,
      colorsIn(this.allowedAt(b)).length,
    );
    return (wereNeighbors ? 0 : 2) - choices + a.row / this.ids.length;
  }

  private pop({ a, b }: Pair): void {
    const { size, dice, ids, allowed } = this;
    const bit = 1 << dice.pick(colorsIn(this.allowedAt(a) & this.allowedAt(b)));
    allowed[this.bubbleAt(b)] = bit;
    const group = flood(ids, a, (cell) => {
      const open = this.allowedAt(cell);
      if (open === bit || (open & bit) === 0) return open === bit;
      const joins = dice.below(size.colors + 1) === 0;
      if (!joins) allowed[this.bubbleAt(cell)] &= ~bit;
      return joins;
    });
    for (const cell of group) {
      allowed[this.bubbleAt(cell)] = bit;
      put(ids, cell, EMPTY);
    }
    this.solution.push({
      row: a.row + size.rows - ids.length,
      col: a.col + size.cols - ids[0].length,
    });
    this.left -= group.length;
    if (this.left > 0) this.settle();
  }

  private settle(): void {
    const { ids } = this;
    fall(ids, undefined);
    closeColumns(ids, 'right', undefined);
    while (ids[0].every((id) => id === EMPTY)) ids.shift();
    while (ids[ids.length - 1][0] === EMPTY) for (const row of ids) row.shift();
  }

  private bubbleAt(cell: Cell): number {
    return pieceAt(this.ids, cell) - FIRST_ID;
  }

  private allowedAt(cell: Cell): number {
    return pieceAt(this.ids, cell) === EMPTY ? 0 : this.allowed[this.bubbleAt(cell)];
  }
}
