import { type RivalMove, rivalMove } from '../../../duel/rivals/choose';
import type { DuelState, Side } from '../../../duel/state';

/** Finds the move of the rival on a step of the duel's ladder. */
export function run(input: { level: number; state: DuelState; side: Side }): RivalMove {
  return rivalMove(input.level, input.state, input.side);
}
