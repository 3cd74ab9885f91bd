import { Dice } from '../../../engine/dice';
import type { Tip } from '../../../engine/match/tip';
import type { RivalMove, Seat } from '../../../engine/match/versus';
import { Lookahead } from '../../shared/sky/lookahead';
import { endangeredColumns } from '../preview';
import type { DuelMove, DuelState } from '../state';
import { explainMove } from '../words';
import { rivalAt, RIVALS } from './rivals';
import { DuelStrategy } from './strategy';

/** A rival's time for a move varies by up to this many percent of its pace, either way. */
const PACE_SPREAD = 30;

/** The move of the rival on a step of the ladder. It depends only on what a player sees. */
export function rivalMove(level: number, state: DuelState, side: Seat): RivalMove<DuelMove> {
  const { style, paceMs } = rivalAt(level);
  const { board, queue } = state.skies[side];
  const dice = Dice.fromSeed(`${board.join()} ${queue.join()} ${state.waveIn} ${side}`);
  const ms = (paceMs * (100 - PACE_SPREAD + dice.below(2 * PACE_SPREAD + 1))) / 100;
  const endangered = endangeredColumns(board);
  const safe = [...board[0].keys()].filter((col) => !endangered.includes(col));
  const col =
    safe.length > 0 && dice.below(100) < 100 * style.carelessness
      ? dice.pick(safe)
      : new Lookahead(new DuelStrategy(state, side, style)).ranking[0].col;
  return { move: { side, col }, ms };
}

/** The move that the strongest rival would make. */
export function tipFor(state: DuelState, side: Seat): Tip<DuelMove> {
  const { move } = rivalMove(RIVALS.length, state, side);
  return { move, why: explainMove(state, move) };
}
