import type { Tip } from '../../engine/game';
import type { FromTo } from '../../engine/notation';
import { levelOf } from './levels';
import type { CandyState } from './rules';
import { legalSwaps } from './swaps';

/** The first legal move. */
export function hint(state: CandyState): Tip<FromTo> {
  return { move: legalSwaps(state.board, levelOf(state.level))[0], why: 'is a legal move' };
}
