import { COLORS, EMPTY, PLUS, STAR } from '../../engine/board/board';
import type { Game } from '../../engine/match/game';
import { COLUMN } from '../../engine/text/notation';
import type { Range } from '../../engine/match/options';
import { hint } from './hint';
import { type BalloonsState, deal, openColumns, release } from './rules';
import { view } from './view';

const ROWS: Range = [4, 100];
const COLS: Range = [1, 100];

/** Balloon Bash. A move is a column. */
export const balloons: Game<BalloonsState, number> = {
  id: 'balloons',
  title: 'Balloon Bash',
  summary: 'float balloons up and pop three or more',
  setup: {
    options: {
      rows: { help: 'rows', range: ROWS },
      cols: { help: 'columns', range: COLS },
      colors: { help: 'colours', range: [2, 9] },
      diagonal: { help: 'regions also connect corner to corner' },
      items: { help: 'deal bombs and presents' },
      next: { help: 'the next colours in order, each', range: [1, 9] },
    },
    board: { rows: ROWS, cols: COLS, pieces: [EMPTY, ...COLORS, STAR, PLUS] },
    asksSize: true,
    withDefaults: (given) => ({
      ...{ rows: 12, cols: 10, colors: 4, diagonal: false, items: false },
      ...given,
    }),
  },
  notation: COLUMN,
  view,
  deal,
  play: release,
  moves: ({ board }) => openColumns(board),
  facts: ({ next }) => ({ next }),
  hint,
};
