import { InputError } from '../engine/errors';
import type { Match } from '../engine/match/match';
import { dropFences } from '../engine/text/words';
import { type Context, fileExists } from '../play/context';
import { History } from '../play/scores/history';
import { type PastGame, pastGame, saveFromHistory } from '../play/session/past-game';
import { parseReplay, rebuild } from '../play/session/rebuild';
import { Unreadable } from '../store/decode';
import { decodeGame } from '../store/decode-game';
import type { DataFolder } from '../store/folder';
import { SAVE } from '../store/formats';
import { listSaves, type SaveFile, unwrittenSave } from '../store/saves';
import { countAsHelp } from './daily-help';
import { nameOf, parseFile } from './input-file';
import { printError } from './output';
import { LOADING, withProgress } from './progress';

/** The data folder, with its warnings on standard error. */
export function openFolder(context: Context, isReadOnly = false): DataFolder {
  return context.openFolder((warning) => printError(context, warning), isReadOnly);
}

/** Whether an argument names a file, or standard input. */
export function isFile(context: Context, name: string | undefined): name is string {
  return name === '-' || (name !== undefined && fileExists(context, name));
}

/** The match in a replay file, and its save if the file is a sound one. */
export function loadGameFile(
  context: Context,
  file: string,
): Promise<{ match: Match; saved?: SaveFile }> {
  return parseFile(context, file, async (fenced) => {
    const text = dropFences(fenced);
    const record = parseReplay(text, context.commandName);
    const decoded = decodeGame(SAVE, text);
    const save = decoded instanceof Unreadable ? undefined : decoded;
    const match = await withProgress(context, LOADING, (work) => rebuild(save ?? record, work));
    if (match.moves.length > 0) countAsHelp(context, match);
    const { score } = match.state;
    // An editor that respells the seed's accents makes it another game.
    if (typeof record.score === 'number' && record.score !== score) {
      printError(
        context,
        `${nameOf(file)}: its moves score ${score}, not ${record.score}; it was changed`,
      );
    }
    return { match, saved: save?.score === score ? unwrittenSave(save) : undefined };
  });
}

/** A game from the history by its id, or the last that ended.  */
export async function loadPastGame(
  context: Context,
  history: History,
  id?: string,
): Promise<PastGame | undefined> {
  try {
    return await withProgress(context, LOADING, (work) => pastGame(history, id, work));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`that game cannot be played again: ${error.message}`);
  }
}

/** The save with an id, or else the game with that id that went into the history unfinished. */
export function savesWithId(folder: DataFolder, id: string): SaveFile[] {
  const saves = listSaves(folder, { id });
  const restored = saves.length > 0 ? undefined : saveFromHistory(new History(folder).all(), id);
  return restored ? [restored] : saves;
}
