import {
  EMPTY,
  GAP,
  isColor,
  type Neighborhood,
  PLUS,
  type ReadonlyBoard,
  SIDES,
  SIDES_AND_CORNERS,
  STAR,
} from '../../../engine/board/board';
import { columnHeight } from './columns';
import type { BurstKind, FlightRules } from './rules';

/**
 * The board in the form that a tip searches: one flat array with a border of gaps, on which a
 * release is quick to try and to take back.
 */
export class BalloonSearchBoard {
  readonly rows: number;
  readonly cols: number;
  /** The distance from a cell to the one below it. */
  readonly width: number;
  readonly cells: Int8Array;
  /** For each column, the cell where a balloon would stop; in the border if the column is full. */
  readonly stops: Int32Array;
  /** The distances from a cell to those that its region spreads to. */
  readonly steps: readonly number[];

  /** How many balloons and items there are. */
  pieces: number;
  /** What the latest release earned, and its links: 0 if nothing left the board. */
  points = 0;
  links = 0;
  /** How many times a cell has been written: a measure of work. */
  writes = 0;
  /** Called with each region that pops, and its link of the chain, counted from 1. */
  onPop?: (size: number, link: number, color: number) => void;
  /** Called with each item that goes off, and the balloons that it takes. */
  onItem?: (kind: BurstKind, size: number, link: number) => void;
  /** The pieces in each column. With fewer than its stop has above it, some of them hang. */
  private readonly counts: Int32Array;
  private readonly sides: readonly number[];
  /** The distances from a bomb to the cells that it bursts. */
  readonly blast: readonly number[];
  /** Every change so far, as a cell followed by the piece that it held. */
  private readonly changes: number[] = [];
  /** Where each release begins in `changes`. */
  private readonly releases: number[] = [];

  constructor(
    board: ReadonlyBoard,
    readonly rules: FlightRules,
  ) {
    this.rows = board.length;
    this.cols = board[0].length;
    // The border is as wide as the longest step, so that no step leads into another row.
    this.width = this.cols + 1 + Math.max(...rules.around.map(({ col }) => col));
    const distances = (steps: Neighborhood): number[] =>
      steps.map(({ row, col }) => row * this.width + col);
    this.steps = distances(rules.around);
    this.sides = distances(SIDES);
    this.blast = distances(SIDES_AND_CORNERS);
    this.cells = new Int8Array((this.rows + 2) * this.width).fill(GAP);
    board.forEach((pieces, row) => this.cells.set(pieces, this.cellAt(row, 0)));
    this.stops = Int32Array.from(board[0], (_, col) => this.cellAt(columnHeight(board, col), col));
    this.counts = Int32Array.from(
      board[0],
      (_, col) => board.filter((pieces) => pieces[col] !== EMPTY).length,
    );
    this.pieces = this.counts.reduce((sum, count) => sum + count);
  }

  cellAt(row: number, col: number): number {
    return (row + 1) * this.width + col + 1;
  }

  /** The row where a balloon would stop. */
  stopRow(col: number): number {
    return Math.floor(this.stops[col] / this.width) - 1;
  }

  isOpen(col: number): boolean {
    return this.cells[this.stops[col]] === EMPTY;
  }

  /** Equal for equal positions. */
  key(): string {
    // Spreading the cells would take several times as long.
    return Reflect.apply(String.fromCharCode, undefined, this.cells) as string;
  }

  hasOpenColumn(): boolean {
    for (let col = 0; col < this.cols; col++) if (this.isOpen(col)) return true;
    return false;
  }

  /**
   * Releases a balloon in an open column, and returns how many pieces it took away. It counts
   * itself only if a bomb bursts it.
   */
  release(col: number, color: number): number {
    const { changes, pieces } = this;
    const stop = this.stops[col];
    this.releases.push(changes.length);
    this.points = this.links = 0;
    this.change(stop, color);
    let start = changes.length;
    this.popRegion(stop);
    const stays = Number(changes.length === start);
    this.setOffBeside(start);
    this.setOff(stop - this.width);
    this.setOff(stop);
    while (changes.length > start) {
      this.links++;
      if (!this.rules.hasChains) break;
      const risen = this.rise();
      start = changes.length;
      for (const cell of risen) this.popRegion(cell);
      this.setOffBeside(start);
    }
    return pieces + stays - this.pieces;
  }

  /** Adds a wave to the last release, unless it would push a piece off the bottom. */
  pushDown(row: readonly number[]): boolean {
    if (row.some((_, col) => !this.isOpen(col))) return false;
    const { cells, stops, width } = this;
    row.forEach((piece, col) => {
      const top = this.cellAt(0, col);
      for (let cell = stops[col]; cell > top; cell -= width) this.change(cell, cells[cell - width]);
      this.change(top, piece);
    });
    return true;
  }

  /** Takes back the last release. */
  undo(): void {
    this.rewind(this.releases.pop() ?? 0);
  }

  private popRegion(cell: number): void {
    const { cells, changes } = this;
    const color = cells[cell];
    if (!isColor(color)) return;
    const start = changes.length;
    // The region is emptied as it is found, so the list of changes is also the flood's queue.
    this.change(cell, EMPTY);
    for (let index = start; index < changes.length; index += 2) {
      for (const step of this.steps) {
        if (cells[changes[index] + step] === color) this.change(changes[index] + step, EMPTY);
      }
    }
    const size = (changes.length - start) / 2;
    if (size < this.rules.smallestPop) return this.rewind(start);
    this.score('region', size);
    this.onPop?.(size, this.links + 1, color);
  }

  /** Sets off the items beside the cells that have changed since `start`. */
  private setOffBeside(start: number): void {
    const { changes } = this;
    for (let index = start, end = changes.length; index < end; index += 2) {
      for (const step of this.sides) this.setOff(changes[index] + step);
    }
  }

  private setOff(item: number): void {
    const { cells } = this;
    if (cells[item] === PLUS) this.takeOff(item);
    if (cells[item] !== STAR) return;
    this.takeOff(item);
    const bombs = [item];
    for (const bomb of bombs) {
      let balloons = 0;
      for (const step of this.blast) {
        const piece = cells[bomb + step];
        if (piece === STAR) bombs.push(bomb + step);
        if (isColor(piece)) balloons++;
        if (piece !== EMPTY && piece !== GAP) this.takeOff(bomb + step);
      }
      this.score('bomb', balloons);
    }
  }

  private takeOff(cell: number): void {
    if (this.cells[cell] === PLUS) this.score('present', 0);
    this.change(cell, EMPTY);
  }

  /** Scores a burst of the link that is under way. */
  private score(kind: BurstKind, size: number): void {
    this.points += this.rules.pointsFor(kind, size, this.links + 1);
    if (kind !== 'region') this.onItem?.(kind, size, this.links + 1);
  }

  /** Floats every piece up until nothing hangs, and returns where those that moved have come to. */
  private rise(): number[] {
    const { cells, stops, width } = this;
    const risen: number[] = [];
    for (let col = 0; col < this.cols; col++) {
      let free = this.cellAt(0, col);
      if (stops[col] === this.cellAt(this.counts[col], col)) continue;
      for (let cell = free; cell < stops[col]; cell += width) {
        if (cells[cell] === EMPTY) continue;
        if (free < cell) {
          this.change(free, cells[cell]);
          this.change(cell, EMPTY);
          risen.push(free);
        }
        free += width;
      }
    }
    return risen;
  }

  /** Puts a piece in a cell, as part of the last release. */
  change(cell: number, piece: number): void {
    this.changes.push(cell, this.cells[cell]);
    this.put(cell, piece);
  }

  private rewind(length: number): void {
    while (this.changes.length > length) {
      const piece = this.changes.pop() ?? EMPTY;
      this.put(this.changes.pop() ?? 0, piece);
    }
  }

  private put(cell: number, piece: number): void {
    const { cells, stops, width } = this;
    const col = (cell % width) - 1;
    const added = Number(piece !== EMPTY) - Number(cells[cell] !== EMPTY);
    this.counts[col] += added;
    this.pieces += added;
    this.writes++;
    cells[cell] = piece;
    if (piece !== EMPTY) stops[col] = Math.max(stops[col], cell + width);
    else while (cells[stops[col] - width] === EMPTY) stops[col] -= width;
  }
}
