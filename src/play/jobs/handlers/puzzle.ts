import { judge as judgePuzzle, type Solvability } from '../../../games/balloons/puzzle/assess';
import { dealPuzzle } from '../../../games/balloons/puzzle/dealer/deal';
import { findQueue } from '../../../games/balloons/puzzle/find-queue';
import type { Puzzle } from '../../../games/balloons/puzzle/rules';

/** Deals the puzzle of a grade for a seed, and reports the part that is done, up to 1. */
export function deal(
  { grade, seed }: { grade: number; seed: string },
  checkIn: (done?: number) => void,
): Puzzle {
  return dealPuzzle(grade, seed, checkIn);
}

/** Judges a sky and a queue. */
export function judge(puzzle: Puzzle, checkIn: () => void): Solvability {
  return judgePuzzle(puzzle, checkIn);
}

/** Finds a queue that clears a sky; null if it finds none. */
export function queue(sky: Omit<Puzzle, 'next'>, checkIn: () => void): number[] | null {
  return findQueue(sky, checkIn) ?? null;
}
