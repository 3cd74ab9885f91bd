import { type Cell, COLORS, EMPTY } from '../../engine/board/board';
import type { PlannedPop } from '../shared/bubble-search/plan';
import { MODES } from './modes';
import type { BreakerState } from './rules';

/** A move of a plan, with its index in the flat board. */
export interface PlacedPop extends PlannedPop {
  readonly place: number;
}

/**
 * A board for trying out the modes that slide or refill: flat, with an empty border. Of the
 * columns to come it lets in only the one that the player can see.
 */
export class ShiftingSearchBoard {
  /** The bubbles that are left of each colour, and at 0 of all colours. */
  readonly counts = new Int32Array(COLORS.length + 1);
  readonly bubbles: Uint8Array;
  /** The columns that have emptied in a mode that refills. */
  emptied = 0;

  private readonly rows: number;
  private readonly width: number;
  private readonly slides: boolean;
  private readonly group: Int32Array;

  constructor(private readonly state: BreakerState) {
    const { board, options } = state;
    this.rows = board.length;
    this.width = board[0].length + 1;
    this.slides = MODES[options.mode].slides === true;
    this.bubbles = new Uint8Array((this.rows + 2) * this.width);
    this.group = new Int32Array(this.bubbles.length);
    board.forEach((pieces, row) =>
      pieces.forEach((piece, col) => this.add(this.placeOf({ row, col }), piece)),
    );
  }

  /** Takes on the position of another board that was made from the same state. */
  copyFrom(other: ShiftingSearchBoard): void {
    this.bubbles.set(other.bubbles);
    this.counts.set(other.counts);
    this.emptied = other.emptied;
  }

  placeOf({ row, col }: Cell): number {
    return (row + 1) * this.width + col;
  }

  /** `pop`, described as a move of a plan. */
  popAt(place: number): PlacedPop {
    const cell = { row: Math.floor(place / this.width) - 1, col: place % this.width };
    return { place, cell, color: this.bubbles[place], count: this.pop(place) };
  }

  /** Writes at least one place of each group into `places`, but none of one colour; returns how many. */
  findGroups(places: Int32Array, spared: number): number {
    const { bubbles, width } = this;
    let count = 0;
    for (let place = width; place < bubbles.length - width; place++) {
      const color = bubbles[place];
      if (color === EMPTY || color === spared) continue;
      if (bubbles[place + 1] === color || bubbles[place + width] === color) places[count++] = place;
    }
    return count;
  }

  /** Pops the group at a place and lets the rest settle; returns its size. */
  pop(start: number): number {
    const { bubbles, group, width } = this;
    const color = bubbles[start];
    let [size, first, last] = [0, width, 0];
    const take = (place: number): void => {
      if (bubbles[place] !== color) return;
      bubbles[place] = EMPTY;
      group[size++] = place;
    };
    take(start);
    for (let next = 0; next < size; next++) {
      const place = group[next];
      first = Math.min(first, place % width);
      last = Math.max(last, place % width);
      take(place - 1);
      take(place + 1);
      take(place - width);
      take(place + width);
    }
    this.counts[0] -= size;
    this.counts[color] -= size;
    const floor = this.rows * width;
    for (let col = first; col <= last; col++) this.pack(floor + col, -width, this.rows);
    if (this.state.nextColumn) this.refill(this.state.nextColumn);
    for (let row = 1; this.slides && row <= this.rows; row++) {
      this.pack((row + 1) * width - 2, -1, width - 1);
    }
    return size;
  }

  private add(place: number, color: number): void {
    if (color === EMPTY) return;
    this.bubbles[place] = color;
    this.counts[0]++;
    this.counts[color]++;
  }

  /** Packs the bubbles of a row or a column toward its place `end`. */
  private pack(end: number, step: number, length: number): void {
    const { bubbles } = this;
    for (let place = end, free = end; length > 0; length--, place += step) {
      const color = bubbles[place];
      if (color === EMPTY) continue;
      bubbles[place] = EMPTY;
      bubbles[free] = color;
      free += step;
    }
  }

  private refill(column: readonly number[]): void {
    const { bubbles, width } = this;
    const floor = this.rows * width;
    let free = floor + width - 2;
    for (let foot = free; foot >= floor; foot--) {
      if (bubbles[foot] === EMPTY) continue;
      for (let up = 0; foot !== free && bubbles[foot - up] !== EMPTY; up += width) {
        bubbles[free - up] = bubbles[foot - up];
        bubbles[foot - up] = EMPTY;
      }
      free--;
    }
    if (free < floor) return;
    const hasEntered = this.emptied > 0;
    if (!hasEntered) column.forEach((color, height) => this.add(free - height * width, color));
    this.emptied = free - floor + 1 + Number(hasEntered);
  }
}
