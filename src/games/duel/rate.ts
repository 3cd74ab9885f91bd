import type { Ratings } from '../../engine/match/game';
import { Lookahead } from '../shared/sky/lookahead';
import { rivalAt, RIVALS } from './rivals/rivals';
import { DuelStrategy } from './rivals/strategy';
import type { DuelMove, DuelState } from './state';
import { explainMove } from './words';

/** Rates one side's releases as the strongest rival does, in balloons. */
export function rate(state: DuelState, moves: readonly DuelMove[]): Ratings<DuelMove> {
  const side = moves.at(0)?.side ?? state.toMove;
  const { style } = rivalAt(RIVALS.length);
  const search = new Lookahead(new DuelStrategy(state, side, style));
  const move = { side, col: search.ranking[0].col };
  const [bestValue, ...values] = [move, ...moves].map(
    ({ col }) => search.valueOf(col) / style.aggression,
  );
  return { best: { move, why: explainMove(state, move) }, bestValue, values };
}
