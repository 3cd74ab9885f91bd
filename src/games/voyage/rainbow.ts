import { isColor } from '../../engine/board/board';
import type { BalloonSearchBoard } from '../shared/sky/search-board';
import { RED } from './pieces';

/**
 * The colour that a rainbow takes in an open column: of those beside it, the one that pops the
 * most, chain included. A tie goes to the one above, then the left; with none beside it, it is red.
 */
export function rainbowColor(board: BalloonSearchBoard, col: number): number {
  let [best, most, tried] = [RED, -1, 0];
  for (const step of board.steps) {
    const color = board.cells[board.stops[col] + step];
    if (!isColor(color) || tried & (1 << color)) continue;
    tried |= 1 << color;
    const popped = board.release(col, color);
    board.undo();
    if (popped > most) [best, most] = [color, popped];
  }
  return best;
}
