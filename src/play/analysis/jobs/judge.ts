import { judge, type Solvability } from '../../../games/balloons/puzzle/assess';
import type { Puzzle } from '../../../games/balloons/puzzle/rules';

/** Judges a sky and a queue. */
export function run(puzzle: Puzzle, checkIn: () => void): Solvability {
  return judge(puzzle, checkIn);
}
