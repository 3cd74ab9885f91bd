import { COLORS, EMPTY, PLUS, STAR } from '../../engine/board/board';
import type { Game } from '../../engine/match/game';
import {
  colorsOption,
  colsOption,
  modeOption,
  rowsOption,
  switchOption,
} from '../../engine/options/common';
import type { Range } from '../../engine/range';
import { COLUMN } from '../../engine/text/notation';
import { openColumns } from '../shared/sky/columns';
import { par } from './classic/par';
import { modeIn, MODES } from './modes';
import { course, LAST_PUZZLE } from './puzzle/course';
import { LAST_GRADE } from './puzzle/rules';
import type { BalloonsState } from './state';
import { LAST_START, STORM_RECORDS } from './storm/records';
import { release } from './turn';
import { view } from './view';

const ROWS: Range = [4, 100];
const COLS: Range = [1, 100];
/** The modes whose board is dealt. A puzzle brings its own. */
const DEALT = ['classic', 'storm'];

/** Balloon Bash. A move is a column. */
export const balloons: Game<BalloonsState, number> = {
  id: 'balloons',
  revision: 1,
  title: 'Balloon Bash',
  summary: 'float balloons up and pop three or more',
  setup: {
    options: {
      rows: { ...rowsOption(ROWS, 12), isAsked: true, modes: DEALT },
      cols: { ...colsOption(COLS, 10), isAsked: true, modes: DEALT },
      colors: { ...colorsOption(4), modes: DEALT },
      mode: { ...modeOption(Object.keys(MODES)), isImplied: true },
      level: {
        type: 'number',
        label: 'Puzzle',
        help: 'which puzzle',
        range: [1, LAST_PUZZLE],
        modes: ['puzzle'],
        tell: (level) => `level ${String(level)}`,
      },
      grade: {
        type: 'number',
        label: 'Grade',
        help: 'deal a new puzzle of this grade',
        range: [1, LAST_GRADE],
        modes: ['puzzle'],
      },
      wave: {
        type: 'number',
        label: 'From wave',
        help: 'the wave at which a storm starts',
        range: [0, LAST_START],
        default: 0,
        isImplied: true,
        modes: ['storm'],
        tell: (wave) => `from wave ${String(wave)}`,
      },
      diagonal: switchOption('Diagonal', 'regions also connect corner to corner'),
      items: switchOption('Items', 'deal bombs and presents'),
      chains: {
        ...switchOption('Chains', 'balloons rise after a pop, and may pop again'),
        isImplied: true,
        modes: ['classic', 'puzzle'],
      },
      next: { type: 'list', label: 'Next', help: 'the next colours in order, each', range: [1, 9] },
    },
    board: { rows: ROWS, cols: COLS, pieces: [EMPTY, ...COLORS, STAR, PLUS] },
    complete: (given) => modeIn(given).complete?.(given) ?? given,
  },
  notation: COLUMN,
  view,
  par,
  course,
  records: STORM_RECORDS,
  outcome: (state) => modeIn(state.options).outcome?.(state),
  results: (options) => modeIn(options).results?.(options),
  deal: (options, dice) => modeIn(options).deal(options, dice),
  turn: release,
  moves: ({ board }) => openColumns(board),
  facts: (state) => modeIn(state.options).facts(state),
  hint: (state) => modeIn(state.options).rate(state, []).best,
  rate: (state, columns) => modeIn(state.options).rate(state, columns),
  solutions: (state) => modeIn(state.options).solutions?.(state),
};
