import { COLORS, EMPTY, GAP } from '../../../engine/board/board';
import type { Balls, LinesSearchBoard } from './search-board';

/** The length of a table with an entry for each colour. */
export const PER_COLOR = COLORS.length + 1;

/** The areas of connected empty cells, within which a ball can travel. They count from 1. */
export class Areas {
  count = 0;
  /** For each cell, its area; 0 if it is not empty. */
  readonly at: Int16Array;
  private readonly supplies: Int16Array;
  /** For each cell, the last area whose flood came to it, so that a ball counts once. */
  private readonly lastTouched: Int16Array;
  private readonly queue: Int16Array;

  constructor(private readonly grid: LinesSearchBoard) {
    this.at = new Int16Array(grid.size);
    this.supplies = new Int16Array(grid.size * PER_COLOR);
    this.lastTouched = new Int16Array(grid.size);
    this.queue = new Int16Array(grid.size);
  }

  /** Finds the areas of a position, in place of the last one's. */
  find(balls: Balls): void {
    this.supplies.fill(0, 0, (this.count + 1) * PER_COLOR);
    this.at.fill(0);
    this.lastTouched.fill(0);
    this.count = 0;
    for (let cell = 0; cell < balls.length; cell++) {
      if (balls[cell] === EMPTY && this.at[cell] === 0) this.flood(balls, cell, ++this.count);
    }
  }

  /** How many balls of a colour can enter an area. */
  supply(area: number, color: number): number {
    return this.supplies[area * PER_COLOR + color];
  }

  /** Whether the ball at a cell can enter an area. */
  touches(cell: number, area: number): boolean {
    const { at } = this;
    const down = this.grid.width;
    return (
      at[cell - 1] === area ||
      at[cell + 1] === area ||
      at[cell - down] === area ||
      at[cell + down] === area
    );
  }

  /** The areas that the ball at a cell can enter, each once. */
  beside(cell: number): number[] {
    return this.grid.sides
      .map((side) => this.at[cell + side])
      .filter((area, index, all) => area > 0 && all.indexOf(area) === index);
  }

  private flood(balls: Balls, start: number, area: number): void {
    const { at, queue, lastTouched, supplies } = this;
    const { sides } = this.grid;
    let size = 1;
    queue[0] = start;
    at[start] = lastTouched[start] = area;
    for (let index = 0; index < size; index++) {
      for (let side = 0; side < sides.length; side++) {
        const cell = queue[index] + sides[side];
        if (lastTouched[cell] === area) continue;
        lastTouched[cell] = area;
        const piece = balls[cell];
        if (piece === EMPTY) {
          at[cell] = area;
          queue[size++] = cell;
        } else if (piece !== GAP) {
          supplies[area * PER_COLOR + piece]++;
        }
      }
    }
  }
}
