import { type Cell, COLORS, EMPTY } from '../../engine/board/board';
import { groupMoves, refuseHanging } from '../../engine/board/bubbles';
import type { Game } from '../../engine/match/game';
import { CELL } from '../../engine/text/notation';
import type { Range } from '../../engine/match/options';
import { hint } from './hint';
import { MODES } from './modes';
import { type BreakerState, deal, popAt } from './rules';
import { search } from './search';
import { view } from './view';

const SIDE: Range = [2, 100];

/** Bubble Breaker. A move is any cell of a group. */
export const breaker: Game<BreakerState, Cell> = {
  id: 'breaker',
  title: 'Bubble Breaker',
  summary: 'pop big groups for big scores',
  setup: {
    options: {
      rows: { help: 'rows', range: SIDE },
      cols: { help: 'columns', range: SIDE },
      colors: { help: 'colours', range: [2, 9] },
      mode: { help: 'scoring', choices: Object.keys(MODES) },
    },
    board: { rows: SIDE, cols: SIDE, pieces: [EMPTY, ...COLORS], check: refuseHanging },
    withDefaults(given) {
      const mode = given.mode ?? 'classic';
      return { rows: MODES[mode].rows, cols: MODES[mode].cols, colors: 5, mode, ...given };
    },
  },
  notation: CELL,
  view,
  deal,
  play: popAt,
  moves: ({ board }) => groupMoves(board),
  hint,
  search,
};
