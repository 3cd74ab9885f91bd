import { countPieces } from '../../../engine/board/board';
import { totalCount } from '../../../engine/board/pops';
import type { Ratings } from '../../../engine/match/game';
import { plural } from '../../../engine/text/words';
import { openColumns } from '../../shared/sky/columns';
import { tryRelease } from '../launch';
import type { PuzzleState } from './rules';
import { PuzzleSolver } from './solver';

/** The work of a tip. It is enough to search any of the set puzzles from end to end. */
export const TIP_WORK = 13_000_000;

/** The best column begins a solution. Any other is rated 1 unless it is proved to leave none. */
export function rate(state: PuzzleState, columns: readonly number[]): Ratings<number> {
  const { options, released } = state;
  const values = columns.map((col) => {
    if (countPieces(tryRelease(state, col).board) === 0) return 1;
    return firstSolution(new PuzzleSolver(options, [...released, col])) ? 1 : 0;
  });
  const solver = new PuzzleSolver(options, released);
  const solution = firstSolution(solver);
  if (typeof solution === 'object') {
    return { best: { move: solution[0], why: explain(solution) }, bestValue: 1, values };
  }
  const isLastResort = solution === undefined;
  const why = isLastResort
    ? adviseUndo(solver, released.length)
    : 'too large to search, so this is only the biggest pop';
  const move = state.status === 'playing' ? biggestPop(state) : 0;
  return { best: { move, why, isLastResort }, bestValue: 0, values };
}

/** Takes back releases until there is a solution, and says how many. */
function adviseUndo(solver: PuzzleSolver, releases: number): string {
  for (let undo = 1; undo <= releases; undo++) {
    solver.undo();
    const solution = firstSolution(solver);
    const count = `${solution === 'too large' ? 'at least ' : ''}${plural(undo, 'move')}`;
    if (solution) return `no solution is left; undo ${count}`;
  }
  return 'this puzzle has no solution';
}

function firstSolution(solver: PuzzleSolver): readonly number[] | 'too large' | undefined {
  for (const solution of solver.solutions()) {
    if (solution) return solution;
    if (solver.work > TIP_WORK) return 'too large';
  }
  return undefined;
}

function explain({ length }: readonly number[]): string {
  return length === 1 ? 'clears the sky' : `leads to a clear sky in ${length} moves`;
}

function biggestPop(state: PuzzleState): number {
  const popped = (col: number): number => totalCount(tryRelease(state, col).pops);
  return openColumns(state.board).reduce((best, col) => (popped(col) > popped(best) ? col : best));
}
