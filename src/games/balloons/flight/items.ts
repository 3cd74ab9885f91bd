import {
  type Board,
  type Cell,
  isColor,
  neighbors,
  pieceAt,
  PLUS,
  type ReadonlyBoard,
  SIDES,
  SIDES_AND_CORNERS,
  STAR,
} from '../../../engine/board/board';
import { mark } from '../../../engine/board/marks';
import type { Pop } from '../../../engine/board/pops';

export const PRESENT_POINTS = 100;
export const POINTS_PER_BURST_BALLOON = 10;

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

function isItem(piece: number): boolean {
  return piece === STAR || piece === PLUS;
}

/** Sets off the items among some cells, and marks all that goes with them. */
export function setOffItems(board: Board, cells: readonly Cell[]): Pop[] {
  const pops: Pop[] = [];
  const touched = cells.slice();
  // A bomb adds to the list as it is walked. An item is marked as it goes off, so it goes once.
  for (const cell of touched) {
    const item = pieceAt(board, cell);
    if (item === PLUS) {
      mark(board, [cell]);
      pops.push({ count: 0, points: PRESENT_POINTS, cause: 'present' });
    } else if (item === STAR) {
      const around = neighbors(board, cell, SIDES_AND_CORNERS);
      const balloons = around.filter((near) => isColor(pieceAt(board, near)));
      mark(board, [cell, ...balloons]);
      touched.push(...around);
      const count = balloons.length;
      pops.push({ count, points: count * POINTS_PER_BURST_BALLOON, cause: 'bomb' });
    }
  }
  return pops;
}
