import { isWithin } from '../engine/range';
import * as codes from '../games/balloons/puzzle/code';
import * as dealer from '../games/balloons/puzzle/dealer/deal';
import { LAST_GRADE, type Puzzle } from '../games/balloons/puzzle/rules';
import { check, TEXT, TEXT_OR_NUMBER } from './arguments';

/** The options of a match of Balloon Bash that plays one puzzle. */
export type PuzzleOptions = Puzzle & { readonly mode: 'puzzle' };

/** The puzzle that `--grade` and `--seed` deal. It takes up to a second or two, on this thread. */
export function dealPuzzle(grade: number, seed: string | number): PuzzleOptions {
  const accepts = (value: unknown): boolean => isWithin(value, [1, LAST_GRADE]);
  check('grade', grade, { wanted: `a whole number from 1 to ${LAST_GRADE}`, accepts });
  check('seed', seed, TEXT_OR_NUMBER);
  return { ...dealer.dealPuzzle(grade, String(seed)), mode: 'puzzle', grade };
}

/** The puzzle of a code. Throws an `InputError` for one that is mistyped or cut short. */
export function puzzleOfCode(code: string): PuzzleOptions {
  check('code', code, TEXT);
  return { ...codes.puzzleOfCode(code), mode: 'puzzle' };
}
