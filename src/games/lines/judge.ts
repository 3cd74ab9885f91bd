import {
  type Cell,
  colorName,
  COLORS,
  copyBoard,
  EMPTY,
  type Neighborhood,
  pieceAt,
  piecesAt,
  type PlacedPiece,
  type ReadonlyBoard,
  sameCell,
} from '../../engine/board/board';
import { longestRun } from '../../engine/board/runs';
import type { Judge } from '../../engine/review/judge';
import type { FromTo } from '../../engine/text/notation';
import { countColor } from '../shared/review-words';
import { directionsOf, isClassic, levelRulesOf } from './modes';
import { ballsInLines, LINE_LENGTH, type LinesState, travel } from './rules';
import { land } from './upcoming-balls';

/** A missed line also fills the board, which costs later ones. Measured over whole games. */
const REAL_SHARE = { levels: 1.3, classic: 1.8 };

/** Color Lines, in both modes. Losses are measured against the points of one line of five. */
export const linesJudge: Judge<LinesState, FromTo> = {
  unit: 'points',
  thresholds(state) {
    const line = realShareIn(state) * pointsOfLine(state);
    return { mistake: line / 4, blunder: 0.7 * line };
  },
  // The search counts the end of a level as all but infinite, and a review as one line.
  loss: ({ state, bestValue, playedValue }) =>
    realShareIn(state) * Math.min(pointsOfLine(state), bestValue - playedValue),
  chance: ({ state, best }) => effectOf(state, best.move).line,
  label: ({ board }, { from }) => `${colorName(pieceAt(board, from))} ball`,
  explain({ state, best, played }) {
    const [yours, better] = [played, best.move].map((move) => effectOf(state, move));
    const [fault, habit] = describeFault(yours, better);
    return {
      why: `${nameMove(state, played, best.move)} ${describeBest(better, best.why)}. Yours ${fault}.`,
      lit: [...better.line, ...(better.cleared > 0 ? [] : better.freed)],
      habit,
    };
  },
};

function nameMove({ board }: LinesState, played: FromTo, best: FromTo): string {
  const color = colorName(pieceAt(board, best.from));
  if (sameCell(played.from, best.from)) return `Moving the same ${color} elsewhere`;
  return `Moving ${pieceAt(board, played.from) === pieceAt(board, best.from) ? 'another' : 'the'} ${color}`;
}

/** What a move makes of the board once the coming balls have landed where they are shown. */
interface MoveEffect {
  readonly color: number;
  /** The balls that are cleared, by the move or else by the landing. */
  readonly cleared: number;
  /** The balls in a row through the moved one, before the move and after it. */
  readonly runs: readonly [before: number, after: number];
  /** The most balls of its colour in any five cells through it that no other colour blocks. */
  readonly inOpenLine: number;
  /** The same count for the cell that the ball has left, while it was there. */
  readonly spoiled: number;
  /** The others of those balls that are on the board already. */
  readonly line: readonly Cell[];
  /** The balls of another colour whose line the ball no longer blocks, if they are 3 or more. */
  readonly freed: readonly PlacedPiece[];
}

function realShareIn({ options }: LinesState): number {
  return REAL_SHARE[isClassic(options) ? 'classic' : 'levels'];
}

function pointsOfLine(state: LinesState): number {
  return levelRulesOf(state).points(LINE_LENGTH);
}

function effectOf({ board, options, coming }: LinesState, { from, to }: FromTo): MoveEffect {
  const [color, directions] = [pieceAt(board, from), directionsOf(options)];
  const after = copyBoard(board);
  travel(after, [from, to], undefined);
  const runs = [longestRun(board, from, directions), longestRun(after, to, directions)] as const;
  if (ballsInLines(after, options).length === 0) land(after, coming, undefined);
  const freed = COLORS.filter((other) => other !== color)
    .map((other) => ballsInOpenLine(after, from, other, directions))
    .reduce((most, balls) => (balls.length > most.length ? balls : most));
  const line = ballsInOpenLine(after, to, color, directions);
  return {
    color,
    runs,
    spoiled: ballsInOpenLine(board, from, color, directions).length,
    cleared: ballsInLines(after, options).length,
    inOpenLine: line.length,
    line: line.filter((cell) => pieceAt(board, cell) === color),
    freed: freed.length >= 3 ? piecesAt(after, freed) : [],
  };
}

function describeBest(
  { color, cleared, inOpenLine, freed }: MoveEffect,
  tipReason: string,
): string {
  if (cleared > 0) return tipReason;
  const built =
    inOpenLine >= 2 ? `gets ${countColor(inOpenLine, color)} into an open line` : tipReason;
  if (freed.length === 0) return built;
  return `${built}, and opens a line for ${countColor(freed.length, freed[0].piece)}`;
}

function describeFault(yours: MoveEffect, best: MoveEffect): [fault: string, habit?: string] {
  const { color, cleared, runs, inOpenLine } = yours;
  const [before, after] = runs;
  const balls = (count: number): string => countColor(count, color);
  if (cleared < best.cleared) {
    return [cleared === 0 ? 'cleared nothing' : `cleared only ${cleared}`, 'passing up lines'];
  }
  if (cleared > 0) return [`cleared ${cleared}, but left less to build on`];
  if (after > Math.max(2, inOpenLine)) {
    const fault = `made ${balls(after)} in a row, but there is no room for five`;
    return [fault, 'building where five cannot fit'];
  }
  if (before > Math.max(2, after)) {
    return [`broke up ${balls(before)} in a row`, 'breaking up rows'];
  }
  if (inOpenLine < 2) {
    const fault = `left the ${colorName(color)} with no partner in an open line`;
    return [fault, 'moving balls where they join no line'];
  }
  if (inOpenLine < best.inOpenLine) {
    return [`got only ${balls(inOpenLine)} into an open line`, 'building the shorter line'];
  }
  if (best.freed.length > yours.freed.length) {
    return [
      `got ${balls(inOpenLine)} into an open line, but left that one blocked`,
      'leaving lines blocked',
    ];
  }
  if (yours.spoiled > Math.max(1, best.spoiled)) {
    const fault = `got ${balls(inOpenLine)} into an open line, but took its ball from a line of ${yours.spoiled}`;
    return [fault, 'breaking up rows'];
  }
  return [`got ${balls(inOpenLine)} into an open line, but left less to build on`];
}

/** The most balls of a colour in any five cells through a cell that no other colour blocks. */
function ballsInOpenLine(
  board: ReadonlyBoard,
  cell: Cell,
  color: number,
  directions: Neighborhood,
): Cell[] {
  let most: Cell[] = [];
  for (const step of directions) {
    for (let start = 1 - LINE_LENGTH; start <= 0; start++) {
      const balls = Array.from({ length: LINE_LENGTH }, (_, index) => ({
        row: cell.row + (start + index) * step.row,
        col: cell.col + (start + index) * step.col,
      })).filter((one) => pieceAt(board, one) !== EMPTY);
      const isOpen = balls.every((ball) => pieceAt(board, ball) === color);
      if (isOpen && balls.length > most.length) most = balls;
    }
  }
  return most;
}
