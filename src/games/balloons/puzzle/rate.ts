import { countPieces } from '../../../engine/board/board';
import { totalCount } from '../../../engine/board/pops';
import type { Ratings, Tip } from '../../../engine/match/game';
import { plural } from '../../../engine/text/words';
import { openColumns, tryFlight } from '../flight/flight';
import type { PuzzleState } from './rules';
import { PuzzleSolver } from './solver';

/** The work of a tip. It is enough to search any of the set puzzles from end to end. */
export const TIP_WORK = 13_000_000;

/** Rates a column 0 if it is proved to leave no solution, and else 1. */
export function rate(state: PuzzleState, columns: readonly number[]): Ratings<number> {
  const best = tip(state);
  const values = columns.map((col) => {
    if (countPieces(tryFlight(state, col).board) === 0) return 1;
    return firstSolution(new PuzzleSolver(state.options, [...state.released, col])) ? 1 : 0;
  });
  return { unit: 'wins', best, bestValue: best.isLastResort ? 0 : 1, values };
}

/** The next move of a solution; or if none is left, how far to undo. */
function tip(state: PuzzleState): Tip<number> {
  const { options, released } = state;
  const solver = new PuzzleSolver(options, released);
  for (let undo = 0; ; undo++) {
    const solution = firstSolution(solver);
    if (solution === 'too large') {
      const known =
        undo === 0
          ? 'too large to search, so this is only the biggest pop'
          : `no solution is left; undo at least ${plural(undo, 'move')}`;
      return { move: biggestPop(state), why: known, isLastResort: undo > 0 };
    }
    if (solution && undo === 0) return { move: solution[0], why: explain(solution) };
    if (solution) {
      return {
        move: biggestPop(state),
        why: `no solution is left; undo ${plural(undo, 'move')}`,
        isLastResort: true,
      };
    }
    if (undo === released.length) {
      return { move: biggestPop(state), why: 'this puzzle has no solution', isLastResort: true };
    }
    solver.undo();
  }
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
  const popped = (col: number): number => totalCount(tryFlight(state, col).pops);
  return openColumns(state.board).reduce((best, col) => (popped(col) > popped(best) ? col : best));
}
