import type { Ratings } from '../../../engine/match/game';
import { legalReleases, sumOf } from '../release';
import type { VoyageMove, VoyageState } from '../state';

/** The best move, and the points of some others. */
export function rate(state: VoyageState, moves: readonly VoyageMove[]): Ratings<VoyageMove> {
  const valueOf = (move: VoyageMove): number =>
    move.kind === 'release' ? sumOf(state, move).total : 0;
  const move: VoyageMove =
    state.phase === 'shop'
      ? { kind: 'next' }
      : legalReleases(state).reduce((best, one) => (valueOf(one) > valueOf(best) ? one : best));
  const why = move.kind === 'next' ? 'goes on to the next sky' : `scores ${valueOf(move)}`;
  return { best: { move, why }, bestValue: valueOf(move), values: moves.map(valueOf) };
}
