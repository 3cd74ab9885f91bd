import { existsSync } from 'node:fs';
import { InputError } from '../engine/errors';
import { puzzleOfCode } from '../games/balloons/puzzle/code';
import { readPuzzle } from '../games/balloons/puzzle/file';
import type { Puzzle } from '../games/balloons/puzzle/rules';
import { parseFile } from './input-file';

/** Whether an argument is meant as a code: it names no file, and has only letters and digits. */
export function isCode(codeOrFile: string): boolean {
  return /^[\s\p{Cf}a-z\d]*$/iu.test(codeOrFile) && !existsSync(codeOrFile);
}

/** The puzzle of a code, or of a file; `-` is standard input. Throws an `InputError`. */
export async function loadPuzzle(codeOrFile: string, pick?: number): Promise<Puzzle> {
  if (!isCode(codeOrFile)) return parseFile(codeOrFile, (text) => readPuzzle(text, pick));
  if (pick !== undefined) {
    throw new InputError('--pick goes only with a file; a code is one puzzle');
  }
  return puzzleOfCode(codeOrFile);
}
