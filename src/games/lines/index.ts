import { COLORS, EMPTY } from '../../engine/board/board';
import { defineGame, type Game } from '../../engine/match/game';
import { levelOption, switchOption } from '../../engine/options/common';
import { FROM_TO, type FromTo } from '../../engine/text/notation';
import { hint } from './hint';
import {
  deal,
  LAST_LEVEL,
  legalMoves,
  type LinesState,
  moveBall,
  nextLevel,
  targetOf,
} from './rules';
import { view } from './view';

/** Color Lines. A move takes a ball from one cell to another. */
export const lines: Game<LinesState, FromTo> = defineGame({
  id: 'lines',
  revision: 1,
  title: 'Color Lines',
  summary: 'move balls into lines of five',
  setup: {
    options: {
      level: levelOption(LAST_LEVEL),
      diagonal: switchOption('Diagonal', 'diagonal lines count too'),
    },
    board: { rows: [5, 25], cols: [5, 25], pieces: [EMPTY, ...COLORS] },
  },
  notation: FROM_TO,
  view,
  deal,
  turn: moveBall,
  moves: legalMoves,
  proceed: nextLevel,
  facts: ({ level, levelScore, coming }) => ({
    level,
    levelScore,
    target: targetOf(level),
    upcoming: coming.map(({ row, col, piece }) => ({ row: row + 1, col: col + 1, color: piece })),
  }),
  hint,
});
