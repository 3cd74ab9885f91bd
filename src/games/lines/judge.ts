import {
  type Cell,
  colorName,
  COLORS,
  copyBoard,
  EMPTY,
  hasCell,
  type Neighborhood,
  pieceAt,
  type ReadonlyBoard,
} from '../../engine/board/board';
import { findRuns } from '../../engine/board/runs';
import type { Judge } from '../../engine/review/judge';
import type { FromTo } from '../../engine/text/notation';
import { describeCell } from '../../engine/text/sentences';
import { countColor } from '../shared/review-words';
import { directionsOf, levelRulesOf } from './modes';
import { ballsInLines, LINE_LENGTH, type LinesState, travel } from './rules';
import { land } from './upcoming-balls';

/** Color Lines, in both modes. Losses are measured against the points of one line of five. */
export const linesJudge: Judge<LinesState, FromTo> = {
  unit: 'points',
  chargesOnce: true,
  thresholds: (state) => ({ mistake: pointsOfLine(state) / 4, blunder: 0.7 * pointsOfLine(state) }),
  // The search counts the end of a level as all but infinite, and a review as one line.
  loss: ({ state, bestValue, playedValue }) =>
    Math.min(pointsOfLine(state), bestValue - playedValue),
  explain({ state, best, played }) {
    const [yours, better] = [played, best.move].map((move) => outcomeOf(state, move));
    const { from, to } = best.move;
    const moving = `Moving the ${colorName(better.color)} from ${describeCell(from)} to ${describeCell(to)}`;
    return `${moving} ${describeBest(better, best.why)}. Yours ${describeFault(yours, better)}.`;
  },
};

/** What a move makes of the board once the coming balls have landed where they are shown. */
interface Outcome {
  readonly color: number;
  /** The balls that are cleared, by the move or else by the landing. */
  readonly cleared: number;
  /** The balls in a row through the moved one, before the move and after it. */
  readonly runs: readonly [before: number, after: number];
  /** The most balls of its colour in any five cells through it that no other colour blocks. */
  readonly inOpenLine: number;
  /** The balls of another colour whose line the ball no longer blocks, if they are 3 or more. */
  readonly freed?: string;
}

function pointsOfLine(state: LinesState): number {
  return levelRulesOf(state).points(LINE_LENGTH);
}

function outcomeOf({ board, options, coming }: LinesState, { from, to }: FromTo): Outcome {
  const [color, directions] = [pieceAt(board, from), directionsOf(options)];
  const after = copyBoard(board);
  travel(after, [from, to], undefined);
  const runs = [longestRun(board, from, directions), longestRun(after, to, directions)] as const;
  if (ballsInLines(after, options).length === 0) land(after, coming, undefined);
  const freed = COLORS.filter((other) => other !== color)
    .map((other) => ({ other, count: countInOpenLine(after, from, other, directions) }))
    .reduce((most, line) => (line.count > most.count ? line : most));
  return {
    color,
    runs,
    cleared: ballsInLines(after, options).length,
    inOpenLine: countInOpenLine(after, to, color, directions),
    freed: freed.count >= 3 ? countColor(freed.count, freed.other) : undefined,
  };
}

function describeBest({ color, cleared, inOpenLine, freed }: Outcome, tipReason: string): string {
  if (cleared > 0) return tipReason;
  const built =
    inOpenLine >= 2 ? `gets ${countColor(inOpenLine, color)} into an open line` : tipReason;
  return freed ? `${built}, and opens a line for ${freed}` : built;
}

function describeFault({ color, cleared, runs, inOpenLine }: Outcome, best: Outcome): string {
  const [before, after] = runs;
  if (cleared < best.cleared) return cleared === 0 ? 'cleared nothing' : `cleared only ${cleared}`;
  if (cleared > 0) return `cleared ${cleared}, but left less to build on`;
  if (after > Math.max(2, inOpenLine)) {
    return `made ${countColor(after, color)} in a row, but other balls block that line`;
  }
  if (before > Math.max(2, after)) return `broke up ${countColor(before, color)} in a row`;
  if (inOpenLine < 2) return `left the ${colorName(color)} with no partner in an open line`;
  if (inOpenLine < best.inOpenLine) {
    return `got only ${countColor(inOpenLine, color)} into an open line`;
  }
  return `got ${countColor(inOpenLine, color)} into an open line, but left less to build on`;
}

function longestRun(board: ReadonlyBoard, cell: Cell, directions: Neighborhood): number {
  const runs = directions.flatMap((step) => findRuns(board, 2, [step]));
  return Math.max(1, ...runs.filter((run) => hasCell(run, cell)).map(({ length }) => length));
}

function countInOpenLine(
  board: ReadonlyBoard,
  cell: Cell,
  color: number,
  directions: Neighborhood,
): number {
  let most = 0;
  for (const step of directions) {
    for (let start = 1 - LINE_LENGTH; start <= 0; start++) {
      const pieces = Array.from({ length: LINE_LENGTH }, (_, index) =>
        pieceAt(board, {
          row: cell.row + (start + index) * step.row,
          col: cell.col + (start + index) * step.col,
        }),
      );
      const balls = pieces.filter((piece) => piece !== EMPTY);
      if (balls.every((piece) => piece === color)) most = Math.max(most, balls.length);
    }
  }
  return most;
}
