import { tipFor } from '../../../duel/rivals/choose';
import type { DuelMove, DuelState, Side } from '../../../duel/state';
import type { Tip } from '../../../engine/match/game';

/** Finds the tip for one side of a duel. It is apart from `tip`, so that other games load no duel. */
export function run({ state, side }: { state: DuelState; side: Side }): Tip<DuelMove> {
  return tipFor(state, side);
}
