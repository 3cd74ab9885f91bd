import {
  type Cell,
  colorName,
  copyBoard,
  hasCell,
  pieceAt,
  type ReadonlyBoard,
} from '../../engine/board/board';
import { findRuns } from '../../engine/board/runs';
import type { FromTo } from '../../engine/text/notation';
import { describeCell } from '../../engine/text/sentences';
import { directionsOf, levelRulesOf } from '../../games/lines/modes';
import { ballsInLines, LINE_LENGTH, type LinesState, travel } from '../../games/lines/rules';
import type { Choice, Judge } from '../judge';
import { countColor } from '../words';

/** The search counts the end of a level as all but infinite. A review counts it as so many lines. */
const END_IN_LINES = 1;

/** Color Lines, in both modes. */
export const lines: Judge<LinesState, FromTo> = {
  unit: 'points',
  thresholds: (state) => ({
    mistake: 0.25 * pointsOfLine(state),
    blunder: 0.7 * pointsOfLine(state),
  }),
  loss: ({ state, bestValue, playedValue }) =>
    Math.min(END_IN_LINES * pointsOfLine(state), bestValue - playedValue),
  explain(choice) {
    const { state, best } = choice;
    const ball = `${colorName(pieceAt(state.board, best.move.from))} from ${describeCell(best.move.from)}`;
    return `Moving the ${ball} to ${describeCell(best.move.to)} ${best.why}. ${describeFault(choice)}`;
  },
};

function pointsOfLine(state: LinesState): number {
  return levelRulesOf(state).points(LINE_LENGTH);
}

function describeFault({ state, played }: Choice<LinesState, FromTo>): string {
  const color = pieceAt(state.board, played.from);
  const board = copyBoard(state.board);
  travel(board, [played.from, played.to], undefined);
  const cleared = ballsInLines(board, state.options).length;
  if (cleared > 0) return `Yours cleared ${cleared}, but left less to build on.`;
  const before = longestRun(state, state.board, played.from);
  const after = longestRun(state, board, played.to);
  if (before > 2 && before > after) return `Yours broke up ${countColor(before, color)} in a row.`;
  if (after === 1)
    return `Yours put the ${colorName(color)} in line with no neighbour of its colour.`;
  return `Yours made ${countColor(after, color)} in a row.`;
}

/** The most balls of one colour in a row through a cell. */
function longestRun({ options }: LinesState, board: ReadonlyBoard, cell: Cell): number {
  const runs = directionsOf(options).flatMap((step) => findRuns(board, 2, [step]));
  return Math.max(1, ...runs.filter((run) => hasCell(run, cell)).map(({ length }) => length));
}
