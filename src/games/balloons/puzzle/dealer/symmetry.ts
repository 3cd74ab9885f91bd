import {
  type Board,
  type Cell,
  cellsWhere,
  copyBoard,
  EMPTY,
  pieceAt,
  put,
  type ReadonlyBoard,
} from '../../../../engine/board/board';
import type { Design } from './design';
import { clears, type Line } from './solution-checks';

/**
 * Fills out a sky's outline and evens up its halves, with only such changes as leave its solution
 * working. Undefined if its halves still differ in shape.
 */
export function madeSymmetric(
  rough: ReadonlyBoard,
  steps: Line,
  design: Design,
): Board | undefined {
  const { outline, palette, rules } = design;
  const sky = copyBoard(rough);
  const mirror = ({ row, col }: Cell): Cell => ({ row, col: sky[0].length - 1 - col });
  const tryPiece = (cell: Cell, piece: number): boolean => {
    const old = pieceAt(sky, cell);
    put(sky, cell, piece);
    if (clears(sky, steps, rules)) return true;
    put(sky, cell, old);
    return false;
  };
  const isEmpty = (cell: Cell): boolean => pieceAt(sky, cell) === EMPTY;

  for (const cell of cellsWhere(sky, (piece) => piece === EMPTY)) {
    const { row, col } = cell;
    const wouldHang = row > 0 && sky[row - 1][col] === EMPTY && design.idea !== 'hanging';
    if (wouldHang || (!outline[row][col] && isEmpty(mirror(cell)))) continue;
    palette.some((color) => tryPiece(cell, color));
  }
  const isOdd = (cell: Cell): boolean => !isEmpty(cell) && isEmpty(mirror(cell));
  const odd = cellsWhere(sky, (piece) => piece !== EMPTY).filter(isOdd);
  return odd.toReversed().every((cell) => tryPiece(cell, EMPTY)) ? sky : undefined;
}
