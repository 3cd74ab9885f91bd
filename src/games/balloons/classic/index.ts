import { colorsOnBoard, countPieces, EMPTY } from '../../../engine/board/board';
import { Dice } from '../../../engine/dice';
import { openColumns } from '../../shared/sky/columns';
import { dealBoard } from '../../shared/sky/deal';
import type { BalloonsMode } from '../mode';
import { takeBalloon } from '../queue';
import type { BalloonsOptions, BalloonsState } from '../state';
import { deadEnd } from './dead-end';
import { rate } from './rate';

/** Pop them all, with one balloon in view. */
export const classic: BalloonsMode = {
  info: { title: 'Classic', summary: 'pop every balloon, and try to beat par' },
  deal,
  endTurn,
  facts: ({ next }) => ({ next }),
  rate,
  view: {
    fields: ({ next, board }) => [
      { label: 'Next', value: next === EMPTY ? [] : [next] },
      { label: 'Balloons', value: countPieces(board) },
    ],
    deadEnd,
    ending: ({ status }) => [
      status === 'won' ? 'Every balloon is popped.' : 'The bottom row is full.',
    ],
  },
};

/** Fills the top three rows, and draws the first balloon. */
function deal(options: BalloonsOptions, dice: Dice): BalloonsState {
  const board = options.board ?? dealBoard(options, dice);
  return endTurn({
    options,
    board,
    score: 0,
    pops: [],
    queue: [],
    dice: dice.state,
  });
}

/** Tests for the end, and draws the next balloon from the colours still on the board. */
function endTurn(state: Omit<BalloonsState, 'status' | 'next'>): BalloonsState {
  if (colorsOnBoard(state.board).length === 0) return { ...state, status: 'won', next: EMPTY };
  const dice = new Dice(state.dice);
  const status = openColumns(state.board).length > 0 ? 'playing' : 'over';
  return { ...state, status, ...takeBalloon(state, 1, dice), dice: dice.state };
}
