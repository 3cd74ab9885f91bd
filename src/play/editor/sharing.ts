import { InputError } from '../../engine/errors';
import { codeOf, puzzleOfCode } from '../../games/balloons/puzzle/code';
import type { Puzzle } from '../../games/balloons/puzzle/rules';

/** The command that passes a puzzle on. Without a queue it cannot be played, only edited. */
export function commandOf(puzzle: Puzzle): string {
  return `balloon-bash ${puzzle.next.length > 0 ? '--puzzle' : 'edit'} ${codeOf(puzzle)}`;
}

/** The puzzle of a pasted code, which may be broken into lines or stand in a message; or why not. */
export function pastedPuzzle(text: string): Puzzle | InputError {
  const afterCommand = text.split(/--puzzle\b|balloon-bash edit\b/).at(-1) ?? '';
  const whole = tryCode(afterCommand.replaceAll(/[`"'=]/g, ''));
  if (!(whole instanceof InputError)) return whole;
  const words = text.match(/\b[\dA-Z]{8,300}\b/gi) ?? [];
  const found = words.slice(0, 100).map(tryCode);
  return found.find((each) => !(each instanceof InputError)) ?? whole;
}

function tryCode(code: string): Puzzle | InputError {
  try {
    return puzzleOfCode(code);
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}
