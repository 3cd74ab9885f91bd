import { clamp } from '../range';
import {
  type Aim,
  type GestureResult,
  centerCell,
  type MovePicker,
  type WithBoard,
} from './picking';

function aimAt({ board }: WithBoard, col: number): Aim {
  return { cursor: { row: board.length - 1, col: clamp(col, 0, board[0].length - 1) } };
}

/** Picking a column, from the bottom row. A click higher up only aims, unless it is eager. */
export const pickColumn: MovePicker<WithBoard, number> = {
  verbs: { step: 'aim', act: 'release' },
  picksColumn: true,
  start: (state) => aimAt(state, centerCell(state.board).col),
  aimAt,
  answer(state, aim, gesture): GestureResult<number> {
    switch (gesture.kind) {
      case 'step':
        return { aim: aimAt(state, aim.cursor.col + gesture.by.col) };
      case 'act':
        return { aim, move: aim.cursor.col };
      case 'number':
        return { aim: aimAt(state, gesture.index), move: gesture.index };
      case 'release':
        return { aim };
      case 'press': {
        const { row, col } = gesture.cell;
        return gesture.isEager || row === aim.cursor.row
          ? { aim: aimAt(state, col), move: col }
          : { aim: aimAt(state, col), advice: 'Click in the bottom row to release it.' };
      }
      default:
        return { aim: aimAt(state, gesture.cell.col) };
    }
  },
};
