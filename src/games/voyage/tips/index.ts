import type { Ratings } from '../../../engine/match/game';
import type { VoyageMove, VoyageState } from '../state';
import { rateReleases } from './releases';
import { rateShopMoves } from './shopping';

/** The tip, and the values of some legal moves: points in a sky, and what they add in a shop. */
export function rate(state: VoyageState, moves: readonly VoyageMove[]): Ratings<VoyageMove> {
  return state.phase === 'sky'
    ? rateReleases(
        state,
        moves.filter((move) => move.kind === 'release'),
      )
    : rateShopMoves(
        state,
        moves.filter((move) => move.kind !== 'release'),
      );
}
