import type { Tip } from '../../engine/game';
import type { Cell } from '../../engine/board';
import { groupMoves } from '../../engine/bubbles';
import type { BreakerState } from './rules';

/** The first legal move. */
export function hint(state: BreakerState): Tip<Cell> {
  return { move: groupMoves(state.board)[0], why: 'is a legal move' };
}
