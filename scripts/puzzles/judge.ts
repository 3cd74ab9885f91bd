import { type Board, copyBoard, countPieces, EMPTY, isColor } from '../../src/engine/board/board';
import { totalCount, totalPoints } from '../../src/engine/board/pops';
import {
  countLinks,
  flightRulesOf,
  fly,
  openColumns,
} from '../../src/games/balloons/flight/flight';
import type { Puzzle } from '../../src/games/balloons/puzzle/rules';
import { PuzzleSolver } from '../../src/games/balloons/puzzle/solver';

/** One release of a solution, played by the real rules. */
export interface Step {
  readonly col: number;
  /** The columns that were open. */
  readonly choices: number;
  readonly popped: number;
  readonly links: number;
  /** Whether another column would have popped more balloons, for more points. */
  readonly forgoesPop: boolean;
  /** Whether it stopped right under a piece that hung in the air. */
  readonly isUnderHanging: boolean;
  readonly after: Board;
}

/** All that an exhaustive search tells of a puzzle. */
export interface Verdict {
  readonly solutions: Step[][];
  /** The chance that releases in random open columns win. */
  readonly odds: number;
  readonly work: number;
}

/** Finds every solution, unless there are more than `most` or it takes more than `mostWork`. */
export function judge(puzzle: Puzzle, most = Infinity, mostWork = Infinity): Verdict | undefined {
  const solver = new PuzzleSolver(puzzle);
  const lines: (readonly number[])[] = [];
  for (const line of solver.solutions()) {
    if (line) lines.push(line);
    if (lines.length > most || solver.work > mostWork) return undefined;
  }
  const solutions = lines.map((line) => stepsOf(puzzle, line));
  const chances = solutions.map((steps) => steps.reduce((odds, { choices }) => odds / choices, 1));
  return { solutions, odds: chances.reduce((sum, odds) => sum + odds, 0), work: solver.work };
}

/** Plays some columns through the real rules. */
export function stepsOf(puzzle: Puzzle, line: readonly number[]): Step[] {
  let { board } = puzzle;
  return line.map((col, index) => {
    const before = board;
    const tryColumn = (tried: number) => {
      const after = copyBoard(before);
      const { stop, pops } = fly(
        after,
        tried,
        puzzle.next[index],
        flightRulesOf(puzzle),
        undefined,
      );
      return { after, stop, pops, popped: totalCount(pops), points: totalPoints(pops) };
    };
    const { after, stop, pops, popped, points } = tryColumn(col);
    const others = openColumns(before).map(tryColumn);
    board = after;
    return {
      col,
      choices: others.length,
      popped,
      links: countLinks(pops),
      forgoesPop: others.some((other) => other.popped > popped && other.points > points),
      isUnderHanging: before.slice(0, stop.row).some((pieces) => pieces[col] === EMPTY),
      after,
    };
  });
}

/** Whether it can be solved, and only with its whole queue. */
export function isSound({ next }: Puzzle, { solutions }: Verdict): boolean {
  const clears = (steps: Step[]) => countPieces(steps[next.length - 1].after) === 0;
  return (
    solutions.length > 0 &&
    solutions.every((steps) => steps.length === next.length && clears(steps))
  );
}

/** Whether taking the biggest pop fails however ties are broken, and random play all but always. */
export function isHard({ solutions, odds }: Verdict): boolean {
  return odds < 1 / 1000 && inEvery(solutions, (step) => step.forgoesPop);
}

/** For each chapter, whether a puzzle cannot be solved without its idea. */
export const NEEDS_IDEA: readonly ((puzzle: Puzzle, verdict: Verdict) => boolean)[] = [
  (_, { solutions }) => solutions.every((steps) => steps.every((step) => step.popped > 0)),
  (_, { solutions }) => inEvery(solutions, (step) => step.popped === 0),
  (_, { solutions }) => inEvery(solutions, (step) => step.isUnderHanging),
  (puzzle) => isUnsolvable({ ...puzzle, diagonal: false }),
  (puzzle) =>
    isUnsolvable({
      ...puzzle,
      board: puzzle.board.map((row) => row.map((piece) => (isColor(piece) ? piece : EMPTY))),
    }),
  (puzzle) => isUnsolvable({ ...puzzle, chains: false }),
];

/** Equal for puzzles that differ only in colours, by mirroring, or in the empty rows below. */
export function likeness({ board, next }: Puzzle): string {
  const rows = board.slice(0, board.findLastIndex((row) => row.some(Boolean)) + 1);
  const views = [rows, rows.map((row) => row.toReversed())].map((view) => {
    const order = [...new Set([...next, ...view.flat()].filter(isColor))];
    const rename = (piece: number) => (isColor(piece) ? order.indexOf(piece) + 1 : piece);
    return [next, ...view].map((row) => row.map(rename).join()).join('/');
  });
  return views.sort()[0];
}

function inEvery(solutions: Step[][], test: (step: Step) => boolean): boolean {
  return solutions.every((steps) => steps.some(test));
}

function isUnsolvable(puzzle: Puzzle): boolean {
  return judge(puzzle, 0) !== undefined;
}
