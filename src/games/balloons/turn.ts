import type { EventLog } from '../../engine/board/events';
import { totalPoints } from '../../engine/board/pops';
import { Refusal } from '../../engine/errors';
import { openColumns } from '../shared/sky/columns';
import { tryRelease } from './launch';
import { modeIn } from './modes';
import type { BalloonsState } from './state';

/** Releases the next balloon from the bottom of a column. */
export function release(state: BalloonsState, col: number, log: EventLog): BalloonsState | Refusal {
  const cols = state.board[0].length;
  if (!(col >= 0 && col < cols)) return new Refusal(`The columns go from 1 to ${cols}.`);
  if (!openColumns(state.board).includes(col)) {
    return new Refusal(`The bottom cell of column ${col + 1} is taken.`);
  }
  const { board, pops } = tryRelease(state, col, log);
  const score = state.score + totalPoints(pops);
  return modeIn(state.options).endTurn({ ...state, board, score, pops }, log, col);
}
