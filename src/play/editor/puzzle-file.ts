import { InputError } from '../../engine/errors';
import { codeOf } from '../../games/balloons/puzzle/code';
import { findPuzzle, formatPuzzles, type PlacedPuzzle } from '../../games/balloons/puzzle/file';
import { replacePuzzle } from '../../games/balloons/puzzle/rewrite';
import type { Puzzle } from '../../games/balloons/puzzle/rules';
import { decodeText, encodeLike } from '../../store/encoding';
import { causeOf } from '../../store/files';
import type { FilePlace } from '../../store/my-puzzles';
import { type Context, requireRight } from '../context';

/** What became of a write: the place as it now is, and why it lacks the puzzle, if it does. */
export interface FileOutcome {
  readonly place: FilePlace;
  readonly problem?: string;
}

/** The puzzle in a file's text; none if the file is empty. Throws an `InputError`. */
export function puzzleIn(text: string, pick?: number): PlacedPuzzle | undefined {
  return text.trim() === '' && (pick ?? 1) === 1 ? undefined : findPuzzle(text, pick);
}

/**
 * Puts a puzzle in its place in a file, which need not exist. The file is read again first, so the
 * rest of it stays as it is now. A change to that very puzzle is overwritten only at a second try.
 */
export function writePuzzle(
  context: Pick<Context, 'rights'>,
  place: FilePlace,
  puzzle: Puzzle,
): FileOutcome {
  const { path, pick } = place;
  const code = codeOf(puzzle);
  try {
    const files = requireRight(context, 'files');
    const bytes = files.exists(path) ? files.read(path) : Buffer.alloc(0);
    const text = decodeText(bytes);
    if (!encodeLike(bytes, text).equals(bytes)) return { place, problem: 'it is not UTF-8 text' };
    const found = puzzleIn(text, pick);
    const seen = found && codeOf(found.puzzle);
    if (seen !== undefined && seen !== place.code && seen !== code) {
      const problem = 'something else has changed its puzzle; save again to replace that';
      return { place: { ...place, code: seen }, problem };
    }
    if (seen !== code) {
      const changed = found ? replacePuzzle(text, puzzle, pick) : formatPuzzles([puzzle]);
      files.replace(path, encodeLike(bytes, changed));
    }
    return { place: { ...place, code } };
  } catch (error) {
    return { place, problem: error instanceof InputError ? error.message : causeOf(error) };
  }
}
