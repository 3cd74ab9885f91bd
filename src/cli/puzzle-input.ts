import { InputError } from '../engine/errors';
import type { NamedPuzzle } from '../games/balloons/puzzle/code';
import { findPuzzle } from '../games/balloons/puzzle/file';
import { holdsCode } from '../games/balloons/puzzle/find-code';
import { type Context, fileExists } from '../play/context';
import { sharedPuzzle } from '../play/editor/sharing';
import { parseFile, printGuesses } from './input-file';
import { looksLikeFile } from './tidy-arguments';

/**
 * Whether an argument is meant as a code. It names no file, and either has only letters and digits,
 * or holds a code or a long word in capitals that may be a mistyped one.
 */
export function isCode(context: Context, codeOrFile: string): boolean {
  if (fileExists(context, codeOrFile)) return false;
  if (/^[\s\p{Cf}a-z\d]*$/iu.test(codeOrFile)) return true;
  if (looksLikeFile(context, codeOrFile.trim().split(/\s/)[0])) return false;
  return holdsCode(codeOrFile);
}

/** The puzzle of a code, or of a file; `-` is standard input. Throws an `InputError`. */
export async function loadPuzzle(
  context: Context,
  codeOrFile: string,
  pick?: number,
): Promise<NamedPuzzle> {
  if (!isCode(context, codeOrFile)) {
    const { puzzle, notes } = await parseFile(context, codeOrFile, (text) =>
      findPuzzle(text, pick),
    );
    printGuesses(context, codeOrFile, notes);
    return { puzzle };
  }
  if (pick !== undefined) {
    throw new InputError('--pick goes only with a file; a code is one puzzle');
  }
  return sharedPuzzle(codeOrFile);
}
