import { type Cell, COLORS, EMPTY } from '../../engine/board/board';
import { groupMoves, refuseHanging } from '../../engine/board/bubbles';
import type { Game } from '../../engine/match/game';
import { CELL } from '../../engine/text/notation';
import type { Range } from '../../engine/match/options';
import { hint } from './hint';
import { deal, type DropState, LAST_LEVEL, popAt, proceed } from './rules';
import { view } from './view';

const SIDE: Range = [5, 40];

/** Bubble Drop. A move is any cell of a group. */
export const drop: Game<DropState, Cell> = {
  id: 'drop',
  title: 'Bubble Drop',
  summary: 'clear the board; there is always a way',
  setup: {
    options: {
      rows: { help: 'rows', range: SIDE },
      cols: { help: 'columns', range: SIDE },
      level: { help: 'first level', range: [1, LAST_LEVEL] },
    },
    board: { rows: SIDE, cols: SIDE, pieces: [EMPTY, ...COLORS], check: refuseHanging },
    withDefaults: (given) => ({ rows: 10, cols: 10, level: 1, ...given }),
  },
  notation: CELL,
  view,
  deal,
  play: popAt,
  moves: ({ board }) => groupMoves(board),
  proceed,
  facts: ({ level, levelScore }) => ({ level, levelScore }),
  hint,
};
