import { InputError } from '../../engine/errors';
import { nameFrom } from '../../engine/text/names';
import { MAIN_GAME } from '../../games';
import { namedCodeOf, type NamedPuzzle, readCode } from '../../games/balloons/puzzle/code';
import { findCode } from '../../games/balloons/puzzle/find-code';
import { asShareText } from '../results/share';

/** The command that passes a puzzle on. Without a queue it cannot be played, only edited. */
export function commandOf(shared: NamedPuzzle): string {
  return `balloon-bash ${shared.puzzle.next.length > 0 ? '--puzzle' : 'edit'} ${namedCodeOf(shared)}`;
}

/** The lines that pass a puzzle on in a chat. */
export function puzzleShareText(shared: NamedPuzzle, isAscii: boolean): string {
  const heading = `${MAIN_GAME.title}, a home-made puzzle${shared.name ? `: ${shared.name}` : ''}`;
  return asShareText([heading, commandOf(shared)], isAscii);
}

/** The puzzle of the code in a message, with its name made fit to show. Throws an `InputError`. */
export function sharedPuzzle(message: string): NamedPuzzle {
  const { puzzle, name } = readCode(findCode(message));
  const shown = nameFrom(name ?? '');
  return shown ? { puzzle, name: shown } : { puzzle };
}

/** The same for a paste, or why it holds none. */
export function pastedPuzzle(text: string): NamedPuzzle | InputError {
  try {
    return sharedPuzzle(text);
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}
