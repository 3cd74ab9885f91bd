import { type Cell, COLORS, EMPTY } from '../../engine/board/board';
import { groupMoves, refuseHanging } from '../../engine/board/bubbles';
import type { ExtraReportFields, Game } from '../../engine/match/game';
import { colorsOption, colsOption, modeOption, rowsOption } from '../../engine/options/common';
import type { Range } from '../../engine/range';
import { CELL } from '../../engine/text/notation';
import { MODES } from './modes';
import { isShifting, par } from './par';
import { rate } from './rate';
import { type BreakerState, deal, popAt } from './rules';
import { search } from './search';
import { searchShifting } from './shift-search';
import { view } from './view';

export interface BreakerFacts extends ExtraReportFields {
  /** The column that enters next, from the bottom. */
  nextColumn?: readonly number[];
}

const SIDE: Range = [2, 100];

/** Bubble Breaker. A move is any cell of a group. */
export const breaker: Game<BreakerState, Cell> = {
  id: 'breaker',
  revision: 1,
  title: 'Bubble Breaker',
  summary: 'pop big groups for big scores',
  setup: {
    options: {
      rows: rowsOption(SIDE, ({ mode = 'classic' }) => MODES[mode].rows),
      cols: colsOption(SIDE, ({ mode = 'classic' }) => MODES[mode].cols),
      colors: colorsOption(5),
      mode: modeOption(Object.keys(MODES)),
    },
    board: { rows: SIDE, cols: SIDE, pieces: [EMPTY, ...COLORS], check: refuseHanging },
  },
  notation: CELL,
  view,
  deal,
  turn: popAt,
  moves: ({ board }) => groupMoves(board),
  facts: ({ nextColumn }): BreakerFacts => (nextColumn ? { nextColumn } : {}),
  hint: (state) => rate(state, []).best,
  rate,
  par,
  isEndless: ({ mode }) => MODES[mode].refills === true,
  search: (state, run) => (isShifting(state) ? searchShifting : search)(state, run),
};
