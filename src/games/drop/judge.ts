import type { Cell } from '../../engine/board/board';
import { accepted } from '../../engine/errors';
import { type Judge, WIN_OR_LOSE } from '../../engine/review/judge';
import { describeGroup, describeLastOfColor, labelGroup, ledBy } from '../shared/review-words';
import { type DropState, popAt } from './rules';

/** Marks the pop after which no way to clear the board is found. */
export const dropJudge: Judge<DropState, Cell> = {
  ...WIN_OR_LOSE,
  followsFrom: () => true,
  label: labelGroup,
  describeNoWin: ({ playedValue }) =>
    playedValue > 0 ? undefined : 'No way to clear the board was found, with any move.',
  explain({ state, best, played }) {
    const { board, status } = accepted(popAt(state, played, undefined));
    const fault =
      status === 'level-lost'
        ? { why: 'Yours left no group to pop.' }
        : (describeLastOfColor(state.board, board) ?? { why: 'After yours, no way was found.' });
    return ledBy(`Popping ${describeGroup(state.board, best.move, played)} ${best.why}.`, fault);
  },
};
