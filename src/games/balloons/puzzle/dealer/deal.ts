import { Dice } from '../../../../engine/dice';
import { LAST_PUZZLE, puzzleAt } from '../course';
import { gradeOf } from '../grades';
import { proofOf } from '../proof';
import type { Puzzle } from '../rules';

/** The puzzle of a grade for a seed. For now it is one of the set puzzles that has the grade. */
export function dealPuzzle(grade: number, seed: string, checkIn?: (done?: number) => void): Puzzle {
  const puzzles = Array.from({ length: LAST_PUZZLE }, (_, index) => puzzleAt(index + 1));
  for (const [index, puzzle] of Dice.fromSeed(seed).sample(puzzles).entries()) {
    checkIn?.(index / LAST_PUZZLE);
    if (gradeOf(puzzle, proofOf(puzzle)) === grade) return puzzle;
  }
  throw new Error(`No puzzle has grade ${grade}.`);
}
