import { InputError } from '../../engine/errors';
import { codeOf, puzzleOfCode } from '../../games/balloons/puzzle/code';
import { findCode } from '../../games/balloons/puzzle/find-code';
import type { Puzzle } from '../../games/balloons/puzzle/rules';

/** The command that passes a puzzle on. Without a queue it cannot be played, only edited. */
export function commandOf(puzzle: Puzzle): string {
  return `balloon-bash ${puzzle.next.length > 0 ? '--puzzle' : 'edit'} ${codeOf(puzzle)}`;
}

/** The puzzle of a pasted code, which may be broken into lines or stand in a message; or why not. */
export function pastedPuzzle(text: string): Puzzle | InputError {
  try {
    return puzzleOfCode(findCode(text));
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}
