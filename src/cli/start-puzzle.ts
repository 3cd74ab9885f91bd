// The puzzles that flags can ask for beside the sixty: a dealt one, or one from a code or a file.
import { InputError } from '../engine/errors';
import type { Options } from '../engine/options/option';
import type { Context } from '../play/context';
import { sharedPuzzle } from '../play/editor/sharing';
import { dealMatch, puzzleMatch } from '../play/puzzles/dealing';
import { withProgress } from './progress';
import { isCode, loadPuzzle } from './puzzle-input';

/** The options of the puzzle that a seed deals at a grade. Throws an `InputError`. */
export async function dealtOptions(
  context: Context,
  given: Options,
  grade: number,
  seed: string,
): Promise<Options> {
  refuseOthers(given, 'a dealt puzzle', 'grade');
  return (
    await withProgress(context, 'Dealing', (work) => dealMatch(context.jobs, grade, seed, work))
  ).options;
}

/** The options of the puzzle of a code or a file. Throws an `InputError`. */
export async function ownOptions(
  context: Context,
  given: Options,
  source: string,
  pick?: number,
): Promise<Options> {
  refuseOthers(given, '--puzzle');
  return puzzleMatch((await loadPuzzle(context, source, pick)).puzzle).options;
}

/** The name that a puzzle's code carries, if any. A file has none. */
export function puzzleNameIn(context: Context, source: string): string | undefined {
  return isCode(context, source) ? sharedPuzzle(source).name : undefined;
}

function refuseOthers(given: Options, what: string, allowed?: string): void {
  const isOther = (name: string): boolean =>
    name === 'mode' ? given.mode !== 'puzzle' : name !== allowed;
  const other = Object.keys(given).find(isOther);
  if (other) throw new InputError(`${what} has its own sky, queue and rules; leave out --${other}`);
}
