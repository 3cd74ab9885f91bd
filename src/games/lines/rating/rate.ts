import {
  type Cell,
  colorName,
  copyBoard,
  hasCell,
  pieceAt,
  put,
} from '../../../engine/board/board';
import { totalCount } from '../../../engine/board/pops';
import { longestRun } from '../../../engine/board/runs';
import { Dice } from '../../../engine/dice';
import { accepted, Refusal } from '../../../engine/errors';
import type { Ratings } from '../../../engine/match/game';
import { formatBoard } from '../../../engine/text/board-text';
import { FROM_TO, type FromTo } from '../../../engine/text/notation';
import { LinesSearchBoard } from './search-board';
import { directionsOf, isClassic, levelRulesOf } from '../modes';
import { LinesEvaluator } from './evaluator';
import { ballsInLines, LINE_LENGTH, type LinesState, moveBall, travel } from '../rules';
import { shortlist } from './shortlist';

/** The moves to try for the board as it is, and again for the board with the coming balls. */
const SHORTLIST = 24;
/** What a line still to be made is worth beside one that is cleared. */
const LATER = 0.85;
/** What the end of the level is worth, in lines: more than any board holds. */
const DECISIVE = 1000;

/** Rates a move by the lines that are cleared or in prospect once the coming balls have landed. */
export function rate(actual: LinesState, moves: readonly FromTo[]): Ratings<FromTo> {
  // Moves are tried by the real rules, but with dice that tell nothing of the real ones.
  const state = { ...actual, dice: Dice.fromSeed(formatBoard(actual.board)).state };
  const evaluator = new LinesEvaluator(
    new LinesSearchBoard(state.board, directionsOf(state.options)),
  );
  const tried = candidates(state, evaluator).flatMap((move) => {
    const after = moveBall(state, move, undefined);
    return after instanceof Refusal ? [] : [{ move, after, worth: worthOf(after, evaluator) }];
  });
  const { move, after } = tried.reduce((best, other) => (other.worth > best.worth ? other : best));
  const pointsOf = (reached: LinesState): number =>
    worthOf(reached, evaluator) * levelRulesOf(state).points(LINE_LENGTH);
  return {
    best: { move, why: explain(state, move, after) },
    bestValue: pointsOf(after),
    values: moves.map((asked) => pointsOf(accepted(moveBall(state, asked, undefined)))),
  };
}

function candidates({ board, coming, options }: LinesState, evaluator: LinesEvaluator): FromTo[] {
  // A given board may start with lines. Any move clears them, and each try pays for that.
  const count = Math.ceil(SHORTLIST / (1 + ballsInLines(board, options).length / 50));
  const landed = copyBoard(board);
  for (const ball of coming) put(landed, ball, ball.piece);
  const moves = [board, landed].flatMap((seen) => shortlist(evaluator, seen, count));
  return [...new Map(moves.map((move) => [FROM_TO.format(move), move])).values()];
}

function worthOf({ board, pops, status }: LinesState, evaluator: LinesEvaluator): number {
  const cleared = totalCount(pops) / LINE_LENGTH;
  if (status !== 'playing') return cleared + (status === 'over' ? -DECISIVE : DECISIVE);
  evaluator.survey(evaluator.grid.ballsOf(board));
  return cleared + LATER * evaluator.expectedLines();
}

function explain(before: LinesState, { from, to }: FromTo, after: LinesState): string {
  const { options, coming } = before;
  const color = pieceAt(before.board, from);
  const board = copyBoard(before.board);
  travel(board, [from, to], undefined);
  const cleared = ballsInLines(board, options).length;
  if (cleared > 0) return `clears ${cleared} for ${levelRulesOf(before).points(cleared)}`;
  // In classic, a ball whose cell is taken lands where nobody can foresee.
  const isDiverting = isClassic(options) && hasCell(coming, to);
  const landing = isDiverting ? undefined : after.pops.at(0);
  if (landing) return `clears ${landing.count} for ${landing.points} when the new balls land`;
  if (after.status === 'over') return 'cannot keep the board from filling';

  const length = longestRun(board, to, directionsOf(options));
  if (length > 2) return `makes ${length === 3 ? 'three' : 'four'} ${colorName(color)}s in a row`;
  if (isDiverting) return 'sends a new ball elsewhere';
  if (coming.length > 1 && hasCell(coming, to)) return 'keeps a new ball from landing';
  return hasCompany(after, to) ? `sets up the ${colorName(color)}s` : 'makes room for a line';
}

/** Whether another ball of the same colour stands near enough to share a line. */
function hasCompany({ board, options }: LinesState, ball: Cell): boolean {
  const distances = [-4, -3, -2, -1, 1, 2, 3, 4];
  return directionsOf(options).some((step) =>
    distances.some((far) => {
      const cell = { row: ball.row + far * step.row, col: ball.col + far * step.col };
      return pieceAt(board, cell) === pieceAt(board, ball);
    }),
  );
}
