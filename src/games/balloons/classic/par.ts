import { accepted } from '../../../engine/errors';
import type { ParRule } from '../../../engine/match/game';
import type { BalloonsState } from '../state';
import { release } from '../turn';
import { deadEnd } from './dead-end';
import { rate } from './rate';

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
      const { move } = rate(state, []).best;
      state = accepted(release(state, move, undefined));
      moves.push(move);
    }
    return state.status === 'won' ? { value: moves.length, moves } : undefined;
  },
};
