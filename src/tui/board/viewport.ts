import type { Cell, ReadonlyBoard } from '../../engine/board/board';
import { clamp } from '../../engine/range';
import { contains, type Point, type Rect, type Size } from '../paint/geometry';
import { ScrollRange } from '../widgets/scroll-range';

const TALLEST_CELL = 8;
const SCROLLING_CELL = { width: 3, height: 1 };

/** A cell is one character more than twice as wide as it is high, which makes it about square. */
const CELL_SIZES: readonly Size[] = [
  ...Array.from({ length: TALLEST_CELL }, (_, less) => TALLEST_CELL - less).map((height) => ({
    width: 2 * height + 1,
    height,
  })),
  { width: 2, height: 1 },
];

/** Which cells of a board are in view, how large they are, and where on the screen. */
export class Viewport {
  readonly rows = new ScrollRange();
  readonly cols = new ScrollRange();
  cell: Size = SCROLLING_CELL;
  origin: Point = { x: 0, y: 0 };
  /** The bottom row, where it never scrolls away. */
  private pinned: number[] = [];
  /** The lines by which that row overlaps the one above it. */
  private cut = 0;

  /** With a launch row, the bottom row stays in view while the others scroll. */
  constructor(private readonly hasLaunchRow = false) {}

  /** The area of the cells. */
  get rect(): Rect {
    const { cell, rows, cols, pinned } = this;
    return {
      x: this.origin.x,
      y: this.origin.y,
      width: cols.count * cell.width,
      height: (rows.count + pinned.length) * cell.height - this.cut,
    };
  }

  /** Takes the largest cells that fit in some room, or scrolls. Then `origin` can be set. */
  fit(board: ReadonlyBoard, room: Size): void {
    const [rows, cols] = [board.length, board[0].length];
    // Under a status bar, 24 lines are 23, which is no reason to shrink every balloon.
    const mayCut = this.hasLaunchRow ? 1 : 0;
    const fits = ({ width, height }: Size): boolean =>
      cols * width <= room.width &&
      (height === 1 || rows * height <= room.height + (height === 2 ? mayCut : 0));
    this.cell = CELL_SIZES.find(fits) ?? SCROLLING_CELL;
    this.pinned = this.hasLaunchRow ? [rows - 1] : [];
    this.cut = this.cell.height === 2 && 2 * rows > room.height ? 1 : 0;
    this.rows.resize(
      Math.floor((room.height + this.cut) / this.cell.height) - this.pinned.length,
      rows - this.pinned.length,
    );
    this.cols.resize(Math.floor(room.width / this.cell.width), cols);
  }

  /** The rows in view, from the top. */
  shownRows(): number[] {
    return [...this.rows.indices(), ...this.pinned];
  }

  /** Whether any of a piece at this place is in view. */
  shows({ row, col }: Cell): boolean {
    const { rows, cols } = this;
    const isInRows =
      (row > rows.first - 1 && row < rows.first + rows.count) ||
      row >= (this.pinned.at(0) ?? Infinity);
    return isInRows && col > cols.first - 1 && col < cols.first + cols.count;
  }

  /** Where a piece is drawn, also one that is between cells. */
  rectOf({ row, col }: Cell): Rect {
    const { cell, origin, rows, cols } = this;
    const pinned = this.pinned.at(0) ?? Infinity;
    const down = row >= pinned ? rows.count + row - pinned : row - rows.first;
    return {
      x: origin.x + (col - cols.first) * cell.width,
      y: origin.y + down * cell.height - this.cut * clamp(row + 1 - pinned),
      width: cell.width,
      height: cell.height,
    };
  }

  /** The cell under a point of the screen. */
  cellAt(point: Point): Cell | undefined {
    if (!contains(this.rect, point)) return undefined;
    const down = point.y - this.origin.y;
    const isLifted = this.cut > 0 && down >= this.rect.height - this.cell.height;
    return {
      row: this.shownRows()[Math.floor((isLifted ? down + this.cut : down) / this.cell.height)],
      col: this.cols.first + Math.floor((point.x - this.origin.x) / this.cell.width),
    };
  }
}
