import { Refusal } from '../../../engine/errors';
import type { ParRule } from '../../../engine/match/game';
import type { BalloonsState } from '../state';
import { release } from '../turn';
import { deadEnd } from './dead-end';
import { tip } from './tips/tip';

const WIDEST = 30;
/** Each tip takes a fixed amount of work, so this bounds the whole. No deal needs half as many. */
const MOST_RELEASES = 500;

/** The releases in which the tips win the same deal. */
export const par: ParRule<BalloonsState, number> = {
  of: 'moves',
  appliesTo: ({ mode = 'classic', cols }) => mode === 'classic' && cols <= WIDEST,
  find(deal, checkIn) {
    if (!par.appliesTo(deal.options)) return undefined;
    const moves: number[] = [];
    let state = deal;
    while (state.status === 'playing' && moves.length < MOST_RELEASES && !deadEnd(state)) {
      checkIn?.();
      const { move } = tip(state);
      const after = release(state, move, undefined);
      if (after instanceof Refusal) throw new Error(`A tip was refused. ${after.reason}`);
      moves.push(move);
      state = after;
    }
    return state.status === 'won' ? { value: moves.length, moves } : undefined;
  },
};
