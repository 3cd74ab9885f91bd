import { COLORS, EMPTY } from '../../engine/board/board';
import type { ExtraReportFields, Game } from '../../engine/match/game';
import { levelOption, modeOption, switchOption } from '../../engine/options/common';
import { FROM_TO, type FromTo } from '../../engine/text/notation';
import { isClassic, LAST_LEVEL, levelRulesOf } from './modes';
import { rate } from './rating/rate';
import { deal, legalMoves, type LinesState, moveBall, proceed } from './rules';
import { view } from './view';

/** Color Lines. A move takes a ball from one cell to another. */
export const lines: Game<LinesState, FromTo> = {
  id: 'lines',
  revision: 1,
  title: 'Color Lines',
  summary: 'move balls into lines of five',
  setup: {
    options: {
      level: { ...levelOption(LAST_LEVEL), modes: ['levels'] },
      diagonal: { ...switchOption('Diagonal', 'diagonal lines count too'), modes: ['levels'] },
      mode: { ...modeOption(['levels', 'classic']), isImplied: true },
    },
    board: { rows: [5, 25], cols: [5, 25], pieces: [EMPTY, ...COLORS] },
  },
  notation: FROM_TO,
  view,
  deal,
  turn: moveBall,
  moves: legalMoves,
  proceed,
  facts,
  isEndless: isClassic,
  hint: (state) => rate(state, []).best,
  rate,
};

function facts(state: LinesState): ExtraReportFields {
  const { options, level, levelScore, coming } = state;
  const upcoming = coming.map(({ row, col, piece }) => ({
    row: row + 1,
    col: col + 1,
    color: piece,
  }));
  if (isClassic(options)) return { upcoming };
  return { level, levelScore, target: levelRulesOf(state).target, upcoming };
}
