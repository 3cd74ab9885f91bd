// What the help and the store must know of the duel. It is the only part that other commands load.
import { EMPTY } from '../../engine/board/board';
import { InputError } from '../../engine/errors';
import type { GameInfo } from '../../engine/match/game';
import { colsOption, rowsOption, switchOption } from '../../engine/options/common';
import type { Range } from '../../engine/range';
import { DUEL_RECORDS } from './records';

const ROWS: Range = [6, 20];
const COLS: Range = [4, 10];

/** The colours of a duel. */
export const DUEL_COLORS: readonly number[] = [1, 2, 3, 4];

/** The duel's name and options. A given board is the first position of both skies. */
export const DUEL: GameInfo = {
  id: 'duel',
  title: 'Duel',
  summary: "two skies; what you pop lands in your rival's",
  seats: 2,
  records: DUEL_RECORDS,
  setup: {
    options: {
      rows: rowsOption(ROWS, 12),
      cols: colsOption(COLS, 6),
      turns: {
        ...switchOption('By turns', 'take turns, with no clock'),
        isImplied: true,
        tell: () => 'by turns',
      },
    },
    board: {
      rows: ROWS,
      cols: COLS,
      pieces: [EMPTY, ...DUEL_COLORS],
      check(board) {
        if (board[board.length - 1].every((piece) => piece === EMPTY)) return;
        throw new InputError('a duel needs a board whose bottom row is empty');
      },
    },
  },
};
