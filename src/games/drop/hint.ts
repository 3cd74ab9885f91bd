import type { Tip } from '../../engine/game';
import type { Cell } from '../../engine/board';
import { groupMoves } from '../../engine/bubbles';
import type { DropState } from './rules';

/** The first legal move. */
export function hint(state: DropState): Tip<Cell> {
  return { move: groupMoves(state.board)[0], why: 'is a legal move' };
}
