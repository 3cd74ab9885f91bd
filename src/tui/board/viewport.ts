import type { Cell, ReadonlyBoard } from '../../engine/board/board';
import { clamp } from '../../engine/range';
import type { Decor } from '../../engine/view/art';
import { cellOfHeight, contains, type Point, type Rect, type Size } from '../paint/geometry';
import { ScrollRange } from '../widgets/scroll-range';

const SCROLLING_CELL = { width: 3, height: 1 };

/** From the best to the least. */
const CELL_SIZES: readonly Size[] = [
  ...[8, 7, 6, 5, 4, 3, 2].map(cellOfHeight),
  // A small piece is three characters wide, and a fourth keeps it apart from the next.
  { width: 4, height: 1.5 },
  { width: 3, height: 1.5 },
  { width: 4, height: 1 },
  { width: 3, height: 1 },
  { width: 2, height: 1 },
];

/** Which cells of a board are in view, how large they are, and where on the screen. */
export class Viewport {
  readonly rows = new ScrollRange();
  readonly cols = new ScrollRange();
  cell: Size = SCROLLING_CELL;
  origin: Point = { x: 0, y: 0 };
  /** The edge beyond which pieces wait to come in, for a layout to leave room there. */
  waitingEdge: NonNullable<Decor['waiting']>['edge'] | undefined;
  /** The line at which the ground under a launch row ends, as it does at a panel. */
  floor = Infinity;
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
      height: Math.ceil((rows.count + pinned.length) * cell.height) - this.cut,
    };
  }

  /**
   * Takes the largest cells that fit in some room, or scrolls. Then `origin` can be set. Pieces
   * that are not painted in blocks cannot stand on half lines, and need no gap.
   */
  fit(board: ReadonlyBoard, room: Size, isPainted = true): void {
    const [rows, cols] = [board.length, board[0].length];
    // A line lost to a status bar or a waiting row is no reason to shrink every balloon.
    const mayCut = (height: number): number =>
      this.hasLaunchRow && (height === 2 || (height > 2 && this.waitingEdge === 'top')) ? 1 : 0;
    const fits = ({ width, height }: Size): boolean =>
      cols * width <= room.width &&
      (isPainted || (Number.isInteger(height) && width !== 4)) &&
      (height === 1 || rows * height <= room.height + mayCut(height));
    this.cell = CELL_SIZES.find(fits) ?? SCROLLING_CELL;
    this.pinned = this.hasLaunchRow ? [rows - 1] : [];
    this.cut = rows * this.cell.height > room.height ? mayCut(this.cell.height) : 0;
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

  /** The cell under a point of the screen. A line that two rows share counts for the one `near`er. */
  cellAt(point: Point, near?: Cell): Cell | undefined {
    if (!contains(this.rect, point)) return undefined;
    const shown = this.shownRows();
    const rowAt = (y: number): number | undefined =>
      shown.at(Math.floor((y - this.origin.y) / this.cell.height));
    const isLifted = this.cut > 0 && point.y >= this.rect.y + this.rect.height - this.cell.height;
    const upper = (isLifted ? shown.at(-1) : rowAt(point.y)) ?? 0;
    return {
      row: (near && near.row > upper ? rowAt(point.y + 0.5) : undefined) ?? upper,
      col: this.cols.first + Math.floor((point.x - this.origin.x) / this.cell.width),
    };
  }

  /** The cell that a player means by a point. The ground under a launch row belongs to that row. */
  cellMeantBy({ x, y }: Point, cursor: Cell): Cell | undefined {
    const lastLine = this.rect.y + this.rect.height - 1;
    const isOnGround = this.hasLaunchRow && y > lastLine && y < this.floor;
    return this.cellAt({ x, y: isOnGround ? lastLine : y }, cursor);
  }
}
