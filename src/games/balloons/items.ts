import {
  type Board,
  type Cell,
  isColor,
  neighbors,
  pieceAt,
  PLUS,
  SIDES_AND_CORNERS,
  STAR,
} from '../../engine/board/board';
import type { Log } from '../../engine/board/events';
import { mark, popMarked } from '../../engine/board/marks';
import { type Pop, totalPoints } from '../../engine/board/pops';

const PRESENT_POINTS = 100;
const POINTS_PER_BURST_BALLOON = 10;

/** Sets off the item above the new balloon and those beside popped balloons, in place. */
export function setOffItems(board: Board, stop: Cell, popped: readonly Cell[], log: Log): Pop[] {
  const pops: Pop[] = [];
  const touched = [
    { row: stop.row - 1, col: stop.col },
    ...popped.flatMap((cell) => neighbors(board, cell)),
  ];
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
  if (pops.length > 0) popMarked(board, log, { points: totalPoints(pops) });
  return pops;
}
