import {
  EMPTY,
  GAP,
  type Neighborhood,
  PLUS,
  type ReadonlyBoard,
  SIDES,
  SIDES_AND_CORNERS,
  STAR,
} from '../../engine/board/board';
import { calcPoints } from './rules';

/**
 * The board in the form that a tip searches: one flat array with a border of gaps, on which a
 * release is quick to try and to take back.
 */
export class Sky {
  readonly rows: number;
  readonly cols: number;
  /** The distance from a cell to the one below it. */
  readonly width: number;
  readonly cells: Int8Array;
  /** For each column, the cell where a balloon would stop; in the border if the column is full. */
  readonly stops: Int32Array;
  /** The distances from a cell to those that its region spreads to. */
  readonly steps: readonly number[];
  private readonly sides: readonly number[];
  private readonly blast: readonly number[];
  /** Every change so far, as a cell followed by the piece that it held. */
  private readonly changes: number[] = [];
  /** Where each release begins in `changes`. */
  private readonly releases: number[] = [];

  constructor(board: ReadonlyBoard, around: Neighborhood) {
    this.rows = board.length;
    this.cols = board[0].length;
    this.width = this.cols + 2;
    const distances = (steps: Neighborhood): number[] =>
      steps.map(({ row, col }) => row * this.width + col);
    this.steps = distances(around);
    this.sides = distances(SIDES);
    this.blast = distances(SIDES_AND_CORNERS);
    this.cells = new Int8Array((this.rows + 2) * this.width).fill(GAP);
    board.forEach((pieces, row) => this.cells.set(pieces, this.cellAt(row, 0)));
    this.stops = Int32Array.from(board[0], (_, col) =>
      this.cellAt(board.findLastIndex((pieces) => pieces[col] !== EMPTY) + 1, col),
    );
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

  /** Releases a balloon in an open column, and returns how many other pieces it took away. */
  release(col: number, color: number): number {
    const { cells, changes } = this;
    const stop = this.stops[col];
    const start = changes.length;
    this.releases.push(start);
    // The region is emptied as it is found, so the list of changes is also the flood's queue.
    this.change(stop, EMPTY);
    for (let index = start; index < changes.length; index += 2) {
      for (const step of this.steps) {
        if (cells[changes[index] + step] === color) this.change(changes[index] + step, EMPTY);
      }
    }
    const end = changes.length;
    if (calcPoints((end - start) / 2) === 0) {
      this.rewind(start);
      this.change(stop, color);
    } else {
      for (let index = start; index < end; index += 2) {
        for (const step of this.sides) this.setOff(changes[index] + step);
      }
    }
    this.setOff(stop - this.width);
    return (changes.length - start) / 2 - 1;
  }

  /** Takes back the last release. */
  undo(): void {
    this.rewind(this.releases.pop() ?? 0);
  }

  private setOff(item: number): void {
    if (this.cells[item] === PLUS) this.change(item, EMPTY);
    if (this.cells[item] !== STAR) return;
    this.change(item, EMPTY);
    const bombs = [item];
    for (const bomb of bombs) {
      for (const step of this.blast) {
        const piece = this.cells[bomb + step];
        if (piece === STAR) bombs.push(bomb + step);
        if (piece !== EMPTY && piece !== GAP) this.change(bomb + step, EMPTY);
      }
    }
  }

  private change(cell: number, piece: number): void {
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
    cells[cell] = piece;
    if (piece !== EMPTY) stops[col] = Math.max(stops[col], cell + width);
    else while (cells[stops[col] - width] === EMPTY) stops[col] -= width;
  }
}
