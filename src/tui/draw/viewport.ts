import type { Cell, ReadonlyBoard } from '../../engine/board/board';
import { contains, type Point, type Rect } from './canvas';
import { Span } from './span';

/** The sizes of a cell, largest first. */
const CELL_SIZES = [
  { width: 12, height: 6 },
  { width: 10, height: 5 },
  { width: 8, height: 4 },
  { width: 6, height: 3 },
  { width: 6, height: 2 },
  { width: 5, height: 2 },
  { width: 4, height: 1 },
  { width: 3, height: 1 },
  { width: 2, height: 1 },
];
const SCROLLING_SIZE = { width: 3, height: 1 };

/** Which cells of a board are in view, how large they are, and where on the screen. */
export class Viewport {
  readonly rows = new Span();
  readonly cols = new Span();
  cell = SCROLLING_SIZE;
  origin: Point = { x: 0, y: 0 };
  private pinned: number[] = [];

  /** The area of the cells. */
  get rect(): Rect {
    const { cell, rows, cols, pinned } = this;
    const height = (rows.count + pinned.length) * cell.height;
    return { ...this.origin, width: cols.count * cell.width, height };
  }

  /** Takes the largest cells that fit, or scrolls. A pinned bottom row never scrolls away. */
  fit(board: ReadonlyBoard, room: Pick<Rect, 'width' | 'height'>, pinsBottomRow: boolean): void {
    const [rows, cols] = [board.length, board[0].length];
    const wideEnough = CELL_SIZES.filter(({ width }) => cols * width <= room.width);
    this.cell =
      wideEnough.find(({ height }) => height === 1 || rows * height <= room.height) ??
      SCROLLING_SIZE;
    this.pinned = pinsBottomRow ? [rows - 1] : [];
    const fitting = Math.floor(room.height / this.cell.height);
    this.rows.resize(fitting - this.pinned.length, rows - this.pinned.length);
    this.cols.resize(Math.floor(room.width / this.cell.width), cols);
  }

  /** The rows in view, from the top. */
  shownRows(): number[] {
    return [...this.rows.indices(), ...this.pinned];
  }

  /** Where a cell is drawn, if it is in view. */
  rectOf({ row, col }: Cell): Rect | undefined {
    const [down, across] = [this.shownRows().indexOf(row), col - this.cols.first];
    if (down < 0 || across < 0 || across >= this.cols.count) return undefined;
    return this.rectAt(down, across);
  }

  /** The area of the cell that is so many down and across from the first one in view. */
  rectAt(down: number, across: number): Rect {
    const { width, height } = this.cell;
    return { x: this.origin.x + across * width, y: this.origin.y + down * height, width, height };
  }

  /** The cell under a point of the screen. */
  cellAt(point: Point): Cell | undefined {
    if (!contains(this.rect, point)) return undefined;
    return {
      row: this.shownRows()[Math.floor((point.y - this.origin.y) / this.cell.height)],
      col: this.cols.first + Math.floor((point.x - this.origin.x) / this.cell.width),
    };
  }
}
