import {
  type Cell,
  cellsWhere,
  colorsOnBoard,
  EMPTY,
  type ReadonlyBoard,
} from '../../../engine/board/board';
import type { BalloonSearchBoard } from '../../shared/sky/search-board';

/** The most releases that a rescue may take. */
const LONGEST = 7;
/** The pieces that one search may place or pop. */
const BUDGET = 300_000;

/**
 * With one colour left, a balloon in the lowest two rows has no room for a pair under it. It takes
 * a stack beside it, which looks like waste until it pops, so a look-ahead would put it off for
 * ever. This is the lowest such balloon, if there is one.
 */
export function balloonToRescue(board: ReadonlyBoard, next: number): Cell | undefined {
  if (colorsOnBoard(board).length > 1) return undefined;
  return cellsWhere(board, (piece, row) => piece === next && row >= board.length - 2).at(-1);
}

/** The first column of the shortest sequence that pops a balloon with others of its colour, if any. */
export function rescueColumn(sky: BalloonSearchBoard, low: Cell): number | undefined {
  const target = sky.cellAt(low.row, low.col);
  const color = sky.cells[target];
  const columns = [0, -1, 1, -2, 2]
    .map((offset) => low.col + offset)
    .filter((col) => col >= 0 && col < sky.cols);

  let work = 0;
  const firstColumn = (releases: number): number | undefined =>
    columns.find((col) => {
      if (!sky.isOpen(col) || work > BUDGET) return false;
      work += 1 + sky.release(col, color);
      const isRescued =
        sky.cells[target] === EMPTY || (releases > 1 && firstColumn(releases - 1) !== undefined);
      sky.undo();
      return isRescued;
    });
  for (let releases = 1; releases <= LONGEST; releases++) {
    const col = firstColumn(releases);
    if (col !== undefined) return col;
  }
  return undefined;
}
