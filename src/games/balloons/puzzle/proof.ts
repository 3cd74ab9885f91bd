import { copyBoard, EMPTY, type ReadonlyBoard } from '../../../engine/board/board';
import { totalCount, totalPoints } from '../../../engine/board/pops';
import { openColumns } from '../../shared/sky/columns';
import { countLinks, fly } from '../../shared/sky/flight';
import type { FlightRules } from '../../shared/sky/rules';
import { flightRulesOf } from '../launch';
import type { Puzzle } from './rules';
import { PuzzleSolver } from './solver';

/** One release of a solution, played by the real rules. */
export interface Step {
  readonly col: number;
  readonly color: number;
  /** How many columns were open. */
  readonly choices: number;
  readonly popped: number;
  readonly links: number;
  /** Whether another column would have popped more balloons, for more points. */
  readonly forgoesPop: boolean;
  /** Whether it stopped right under a piece that hung in the air. */
  readonly isUnderHanging: boolean;
}

/** All that an exhaustive search tells of a puzzle. */
export interface Proof {
  readonly solutions: Step[][];
  /** The chance that releases in random open columns win. */
  readonly odds: number;
}

/** Where a search gives up. */
export interface SearchLimits {
  readonly solutions?: number;
  readonly work?: number;
  /** Called often, so that the caller can do something else or throw to give up. */
  readonly checkIn?: () => void;
}

/** What a search found, as the columns of each solution. */
export interface Search {
  readonly lines: (readonly number[])[];
  /** False if it went past one of its limits, and so may have missed some. */
  readonly isComplete: boolean;
  readonly work: number;
}

/** Looks for every solution. */
export function search(puzzle: Puzzle, limits: SearchLimits = {}): Search {
  const { solutions = Infinity, work = Infinity, checkIn } = limits;
  const solver = new PuzzleSolver(puzzle);
  const lines: (readonly number[])[] = [];
  for (const line of solver.solutions()) {
    if (line) lines.push(line);
    else checkIn?.();
    if (lines.length > solutions || solver.work > work) {
      return { lines, isComplete: false, work: solver.work };
    }
  }
  return { lines, isComplete: true, work: solver.work };
}

/** Plays all of a puzzle's solutions by the real rules. */
export function proofOf(puzzle: Puzzle, lines = search(puzzle).lines): Proof {
  const solutions = lines.map((line) => stepsOf(puzzle, line));
  const chances = solutions.map((steps) => steps.reduce((odds, { choices }) => odds / choices, 1));
  return { solutions, odds: chances.reduce((sum, odds) => sum + odds, 0) };
}

/** Whether it can be solved, and only with its whole queue. */
export function isSound({ next }: Puzzle, { solutions }: Proof): boolean {
  return solutions.length > 0 && solutions.every((steps) => steps.length === next.length);
}

/** Whether every solution has a release that passes a test. */
export function inEvery({ solutions }: Proof, test: (step: Step) => boolean): boolean {
  return solutions.every((steps) => steps.some(test));
}

/** What a release does, beside what the other columns would have done. */
export function stepOf(
  before: ReadonlyBoard,
  col: number,
  color: number,
  rules: FlightRules,
): Step {
  const open = openColumns(before);
  const flights = open.map((tried) => {
    const { stop, pops } = fly(copyBoard(before), tried, color, rules, undefined);
    return { stop, pops, popped: totalCount(pops), points: totalPoints(pops) };
  });
  const { stop, pops, popped, points } = flights[open.indexOf(col)];
  return {
    col,
    color,
    choices: open.length,
    popped,
    links: countLinks(pops),
    forgoesPop: flights.some((other) => other.popped > popped && other.points > points),
    isUnderHanging: before.slice(0, stop.row).some((pieces) => pieces[col] === EMPTY),
  };
}

function stepsOf(puzzle: Puzzle, line: readonly number[]): Step[] {
  const [board, rules] = [copyBoard(puzzle.board), flightRulesOf(puzzle)];
  return line.map((col, index) => {
    const step = stepOf(board, col, puzzle.next[index], rules);
    fly(board, col, step.color, rules, undefined);
    return step;
  });
}
