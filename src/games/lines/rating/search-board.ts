import {
  type Cell,
  cellsWhere,
  GAP,
  isInside,
  type Neighborhood,
  type ReadonlyBoard,
} from '../../../engine/board/board';
import { LINE_LENGTH } from '../rules';

/** A board in the form that a tip searches: one flat array, with a border of gaps. */
export type Balls = Int8Array;

/** Five cells in a row, where a line could be made. */
export interface Lane {
  readonly start: number;
  readonly step: number;
}

/** The shape of one board: its cells, as `Balls` numbers them, and its lanes. */
export class LinesSearchBoard {
  readonly size: number;
  /** The distances from a cell to its four neighbours. */
  readonly sides: readonly number[];
  readonly lanes: readonly Lane[];
  /** The distance from a cell to the one below it. */
  readonly width: number;

  constructor(board: ReadonlyBoard, directions: Neighborhood) {
    this.width = board[0].length + 1;
    this.size = (board.length + 2) * this.width;
    this.sides = [-this.width, -1, 1, this.width];
    const reach = LINE_LENGTH - 1;
    this.lanes = directions.flatMap((step) =>
      cellsWhere(board, (_, row, col) =>
        isInside(board, { row: row + reach * step.row, col: col + reach * step.col }),
      ).map((cell) => ({ start: this.indexOf(cell), step: step.row * this.width + step.col })),
    );
  }

  private indexOf({ row, col }: Cell): number {
    return (row + 1) * this.width + col;
  }

  cellOf(index: number): Cell {
    return { row: Math.floor(index / this.width) - 1, col: index % this.width };
  }

  ballsOf(board: ReadonlyBoard): Balls {
    const balls = new Int8Array(this.size).fill(GAP);
    board.forEach((pieces, row) => balls.set(pieces, this.indexOf({ row, col: 0 })));
    return balls;
  }
}
