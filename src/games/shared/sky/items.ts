import {
  type Board,
  type Cell,
  EMPTY,
  isColor,
  isItem,
  neighbors,
  pieceAt,
  PLUS,
  type ReadonlyBoard,
  SIDES,
  SIDES_AND_CORNERS,
  STAR,
} from '../../../engine/board/board';
import { mark } from '../../../engine/board/marks';
import type { Burst } from './rules';

/** The items next to some cells, in the order of the cells. */
export function itemsBeside(board: ReadonlyBoard, cells: readonly Cell[]): Cell[] {
  const items: Cell[] = [];
  for (const { row, col } of cells) {
    for (const step of SIDES) {
      const cell = { row: row + step.row, col: col + step.col };
      if (isItem(pieceAt(board, cell))) items.push(cell);
    }
  }
  return items;
}

/** Sets off the items among some cells, and marks all that goes with them. */
export function setOffItems(board: Board, cells: readonly Cell[]): Burst[] {
  const bursts: Burst[] = [];
  const touched = cells.slice();
  // A bomb adds to the list as it is walked. An item is marked as it goes off, so it goes once.
  for (const cell of touched) {
    const item = pieceAt(board, cell);
    if (item === PLUS) {
      mark(board, [cell]);
      bursts.push({ kind: 'present', color: EMPTY, size: 0, cells: [cell] });
    } else if (item === STAR) {
      const around = neighbors(board, cell, SIDES_AND_CORNERS);
      const balloons = around.filter((near) => isColor(pieceAt(board, near)));
      const taken = [cell, ...balloons];
      mark(board, taken);
      touched.push(...around);
      bursts.push({ kind: 'bomb', color: EMPTY, size: balloons.length, cells: taken });
    }
  }
  return bursts;
}
