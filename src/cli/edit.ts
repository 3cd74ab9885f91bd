import { dirname } from 'node:path';
import { InputError } from '../engine/errors';
import { codeOf } from '../games/balloons/puzzle/code';
import { type Context, requireRight } from '../play/context';
import type { EditorSource } from '../play/editor/document';
import { puzzleIn } from '../play/editor/puzzle-file';
import type { DisplayFlags } from './flags';
import { parseFile, printGuesses } from './input-file';
import { beginPlay, openPage, usesScreen } from './interactive';
import { isCode, loadPuzzle } from './puzzle-input';

/** Opens the editor on a code, on a file that need not exist yet, or on the newest draft. */
export async function editPuzzle(
  context: Context,
  codeOrFile: string | undefined,
  flags: DisplayFlags & { pick?: number },
): Promise<void> {
  if (!usesScreen(context, flags)) {
    throw new InputError(
      'the editor needs a terminal; without one, write a puzzle file and play it with --puzzle FILE',
    );
  }
  const source = await sourceOf(context, codeOrFile, flags.pick);
  await openPage(beginPlay(context, flags), { kind: 'editor', source }, flags);
}

async function sourceOf(
  context: Context,
  codeOrFile: string | undefined,
  pick?: number,
): Promise<EditorSource> {
  if (codeOrFile === undefined) {
    if (pick !== undefined) throw new InputError('--pick goes only with a file');
    return {};
  }
  if (!isCode(context, codeOrFile)) return fileSource(context, codeOrFile, pick);
  try {
    const { puzzle, name } = await loadPuzzle(context, codeOrFile, pick);
    return { code: codeOf(puzzle), name };
  } catch (error) {
    if (!(error instanceof InputError) || pick !== undefined) throw error;
    throw new InputError(`${error.message} (for a new file, give a name such as sky.txt)`);
  }
}

async function fileSource(context: Context, file: string, pick?: number): Promise<EditorSource> {
  const files = requireRight(context, 'files');
  const exists = files.exists(file);
  if (file === '-' || file.endsWith('/') || (exists && !files.isRegular(file))) {
    throw new InputError(`${file}: the editor needs a file that it can save to`);
  }
  if (!files.exists(`${dirname(file)}/`)) {
    throw new InputError(`${file}: there is no folder ${dirname(file)}`);
  }
  if (!exists && pick === undefined) return { file: { path: files.resolve(file) } };
  const found = await parseFile(context, file, (text) => puzzleIn(text, pick));
  printGuesses(context, file, found?.notes ?? []);
  return { file: { path: files.resolve(file), pick, code: found && codeOf(found.puzzle) } };
}
