import type { Tip } from '../../engine/game';
import type { FromTo } from '../../engine/notation';
import { legalMoves, type LinesState } from './rules';

/** The first legal move. */
export function hint(state: LinesState): Tip<FromTo> {
  return { move: legalMoves(state)[0], why: 'is a legal move' };
}
