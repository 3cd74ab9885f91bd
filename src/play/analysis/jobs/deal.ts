import { dealPuzzle } from '../../../games/balloons/puzzle/dealer/deal';
import type { Puzzle } from '../../../games/balloons/puzzle/rules';

/** Deals the puzzle of a grade for a seed, and reports the part that is done, up to 1. */
export function run(
  { grade, seed }: { grade: number; seed: string },
  checkIn: (done?: number) => void,
): Puzzle {
  return dealPuzzle(grade, seed, checkIn);
}
