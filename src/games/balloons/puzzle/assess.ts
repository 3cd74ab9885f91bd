import { countPieces } from '../../../engine/board/board';
import { gradeOf } from './grades';
import { proofOf, search } from './proof';
import { TIP_WORK } from './rate';
import type { Puzzle } from './rules';

/** Solutions are counted up to here. No puzzle of a grade on 8 columns has so many. */
const MOST_SOLUTIONS = 100;
/** What a tip cannot search may still be assessed. */
const MOST_WORK = 4 * TIP_WORK;

/** What is known of a puzzle that has a solution. */
export interface Solvable {
  readonly kind: 'solvable';
  /** The columns of the shortest solution that was found. It may leave some of the queue unused. */
  readonly solution: readonly number[];
  readonly solutions: number;
  /** False if the search gave up, so that there may be more solutions. It then has no grade. */
  readonly isComplete: boolean;
  /** Random play wins once in so many tries. Known if the search is complete. */
  readonly winsOneIn?: number;
  readonly grade?: number;
}

/** What a search makes of a sky and a queue. An `empty` sky has no balloon to clear. */
export type Solvability = Solvable | { readonly kind: 'empty' | 'unsolvable' | 'too large' };

/** Assesses any sky and queue with a bounded amount of work. It calls `checkIn` often. */
export function judge(puzzle: Puzzle, checkIn?: () => void): Solvability {
  if (countPieces(puzzle.board) === 0) return { kind: 'empty' };
  const { lines, isComplete } = search(puzzle, {
    solutions: MOST_SOLUTIONS - 1,
    work: MOST_WORK,
    checkIn,
  });
  if (lines.length === 0) return { kind: isComplete ? 'unsolvable' : 'too large' };
  const found = { kind: 'solvable', solutions: lines.length, isComplete } as const;
  const [solution] = lines.toSorted((a, b) => a.length - b.length);
  if (!isComplete) return { ...found, solution: shortened(puzzle, solution, checkIn) };
  const proof = proofOf(puzzle, lines);
  return {
    ...found,
    solution,
    winsOneIn: Math.round(1 / proof.odds),
    grade: gradeOf(puzzle, proof),
  };
}

/** The shortest solution that a tip's work can find, given one to beat. */
export function shortened(
  puzzle: Puzzle,
  solution: readonly number[],
  checkIn?: () => void,
): readonly number[] {
  for (let work = TIP_WORK; ;) {
    const next = puzzle.next.slice(0, solution.length - 1);
    const found = search({ ...puzzle, next }, { solutions: 0, work, checkIn });
    if (found.lines.length === 0) return solution;
    [solution] = found.lines;
    work -= found.work;
  }
}
