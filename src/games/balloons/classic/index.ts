import { countPieces, EMPTY } from '../../../engine/board/board';
import type { Mode } from '../mode';
import { deadEnd } from './dead-end';
import { deal, endTurn } from './rules';
import { tip } from './tips/tip';

/** Pop them all, with one balloon in view. */
export const classic: Mode = {
  info: { title: 'Classic', summary: 'pop every balloon, and try to beat par' },
  deal,
  endTurn,
  facts: ({ next }) => ({ next }),
  tip,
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
