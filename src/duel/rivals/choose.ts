import type { Tip } from '../../engine/match/game';
import { previewMove } from '../preview';
import type { DuelMove, DuelState, Side } from '../state';
import { RIVALS, rivalAt } from './rivals';

/** What a rival has decided. */
export interface RivalMove extends DuelMove {
  /** How long it takes over the move in a live duel: a second at least. */
  readonly ms: number;
}

/** The move of the rival on a step of the ladder. It depends only on what a player sees. */
export function rivalMove(level: number, state: DuelState, side: Side): RivalMove {
  const values = state.comingRow.map((_, col) => {
    const { points = 0, path = [] } = previewMove(state, { side, col });
    return points + path.length;
  });
  return { side, col: values.indexOf(Math.max(...values)), ms: rivalAt(level).paceMs };
}

/** The move that the strongest rival would make. */
export function tipFor(state: DuelState, side: Side): Tip<DuelMove> {
  const { col } = rivalMove(RIVALS.length, state, side);
  return { move: { side, col }, why: 'is the best in view' };
}
