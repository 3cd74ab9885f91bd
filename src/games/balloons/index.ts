import { COLORS, EMPTY, PLUS, STAR } from '../../engine/board/board';
import { defineGame, type Game } from '../../engine/match/game';
import { colorsOption, colsOption, rowsOption, switchOption } from '../../engine/options/common';
import type { Range } from '../../engine/options/option';
import { COLUMN } from '../../engine/text/notation';
import { hint } from './hint';
import { type BalloonsState, deal, openColumns, release } from './rules';
import { view } from './view';

const ROWS: Range = [4, 100];
const COLS: Range = [1, 100];

/** Balloon Bash. A move is a column. */
export const balloons: Game<BalloonsState, number> = defineGame({
  id: 'balloons',
  revision: 1,
  title: 'Balloon Bash',
  summary: 'float balloons up and pop three or more',
  setup: {
    options: {
      rows: { ...rowsOption(ROWS, 12), isAsked: true },
      cols: { ...colsOption(COLS, 10), isAsked: true },
      colors: colorsOption(4),
      diagonal: switchOption('Diagonal', 'regions also connect corner to corner'),
      items: switchOption('Items', 'deal bombs and presents'),
      next: { type: 'list', label: 'Next', help: 'the next colours in order, each', range: [1, 9] },
    },
    board: { rows: ROWS, cols: COLS, pieces: [EMPTY, ...COLORS, STAR, PLUS] },
  },
  notation: COLUMN,
  view,
  deal,
  turn: release,
  moves: ({ board }) => openColumns(board),
  facts: ({ next }) => ({ next }),
  hint,
});
