import { existsSync, realpathSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { InputError } from '../engine/errors';
import { codeOf } from '../games/balloons/puzzle/code';
import { puzzleIn } from '../play/editor/puzzle-file';
import type { EditorSource } from '../play/editor/document';
import { Player } from '../play/player/player';
import type { DisplayFlags } from './flags';
import { parseFile } from './input-file';
import { openPage, usesScreen } from './interactive';
import { openFolder } from './load-game';
import { isCode, loadPuzzle } from './puzzle-input';

/** Opens the editor on a code, on a file that need not exist yet, or on the newest draft. */
export async function editPuzzle(
  codeOrFile: string | undefined,
  flags: DisplayFlags & { pick?: number },
): Promise<void> {
  if (!usesScreen(flags)) {
    throw new InputError(
      'the editor needs a terminal; without one, write a puzzle file and play it with --puzzle FILE',
    );
  }
  const source = await sourceOf(codeOrFile, flags.pick);
  await openPage(new Player(openFolder(), flags), { kind: 'editor', source }, flags);
}

async function sourceOf(codeOrFile: string | undefined, pick?: number): Promise<EditorSource> {
  if (codeOrFile === undefined) {
    if (pick !== undefined) throw new InputError('--pick goes only with a file');
    return {};
  }
  if (!isCode(codeOrFile)) return fileSource(codeOrFile, pick);
  try {
    const { puzzle, name } = await loadPuzzle(codeOrFile, pick);
    return { code: codeOf(puzzle), name };
  } catch (error) {
    if (!(error instanceof InputError) || pick !== undefined) throw error;
    throw new InputError(`${error.message} (for a new file, give a name such as sky.txt)`);
  }
}

async function fileSource(file: string, pick?: number): Promise<EditorSource> {
  const exists = existsSync(file);
  if (file === '-' || file.endsWith('/') || (exists && !statSync(file).isFile())) {
    throw new InputError(`${file}: the editor needs a file that it can save to`);
  }
  if (!existsSync(`${dirname(file)}/`)) {
    throw new InputError(`${file}: there is no folder ${dirname(file)}`);
  }
  if (!exists && pick === undefined) return { file: { path: resolve(file) } };
  const puzzle = await parseFile(file, (text) => puzzleIn(text, pick));
  return { file: { path: realpathSync(file), pick, code: puzzle && codeOf(puzzle) } };
}
