import type { Tip } from '../../engine/game';
import { type BalloonsState, openColumns } from './rules';

/** The first legal move. */
export function hint(state: BalloonsState): Tip<number> {
  return { move: openColumns(state.board)[0], why: 'is a legal move' };
}
