import { judge, type Verdict } from '../../../games/balloons/puzzle/judge';
import type { Puzzle } from '../../../games/balloons/puzzle/rules';

/** Judges a sky and a queue. */
export function run(puzzle: Puzzle, checkIn: () => void): Verdict {
  return judge(puzzle, checkIn);
}
