import { type Cell, COLORS, EMPTY } from '../../engine/board/board';
import { groupMoves, refuseHanging } from '../../engine/board/bubbles';
import type { Game } from '../../engine/match/game';
import { colsOption, levelOption, rowsOption } from '../../engine/options/common';
import type { Range } from '../../engine/range';
import { CELL } from '../../engine/text/notation';
import { rate } from './rate';
import { deal, type DropState, LAST_LEVEL, popAt, proceed } from './rules';
import { view } from './view';

const SIDE: Range = [5, 40];

/** Bubble Drop. A move is any cell of a group. */
export const drop: Game<DropState, Cell> = {
  id: 'drop',
  revision: 1,
  title: 'Bubble Drop',
  summary: 'clear the board; there is always a way',
  setup: {
    options: {
      rows: rowsOption(SIDE, 10),
      cols: colsOption(SIDE, 10),
      level: levelOption(LAST_LEVEL),
    },
    board: { rows: SIDE, cols: SIDE, pieces: [EMPTY, ...COLORS], check: refuseHanging },
  },
  notation: CELL,
  view,
  deal,
  turn: popAt,
  moves: ({ board }) => groupMoves(board),
  proceed,
  facts: ({ level, levelScore }) => ({ level, levelScore }),
  hint: (state) => rate(state, []).best,
  rate,
};
