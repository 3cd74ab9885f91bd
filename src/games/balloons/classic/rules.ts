import { colorsOnBoard, EMPTY } from '../../../engine/board/board';
import { Dice } from '../../../engine/dice';
import { dealBoard } from '../deal';
import { openColumns } from '../flight/flight';
import type { BalloonsOptions, BalloonsState } from '../state';

/** Fills the top three rows, and draws the first balloon. */
export function deal(options: BalloonsOptions, dice: Dice): BalloonsState {
  const board = options.board ?? dealBoard(options, dice);
  return endTurn({
    options,
    board,
    score: 0,
    pops: [],
    queue: options.next ?? [],
    dice: dice.state,
  });
}

/** Tests for the end, and draws the next balloon from the colours still on the board. */
export function endTurn(state: Omit<BalloonsState, 'status' | 'next'>): BalloonsState {
  const colors = colorsOnBoard(state.board);
  if (colors.length === 0) return { ...state, status: 'won', next: EMPTY };
  const dice = new Dice(state.dice);
  const next = state.queue.at(0) ?? dice.pick(colors);
  const status = openColumns(state.board).length > 0 ? 'playing' : 'over';
  return { ...state, status, next, queue: state.queue.slice(1), dice: dice.state };
}
