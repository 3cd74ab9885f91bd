import { existsSync } from 'node:fs';
import { DUEL } from '../duel/setup';
import { InputError } from '../engine/errors';
import type { Match } from '../engine/match/match';
import { dropFences } from '../engine/text/words';
import { type PastGame, pastGame } from '../play/session/past-game';
import { parseReplay, rebuild } from '../play/session/rebuild';
import { DataFolder, dataPath } from '../store/folder';
import { History } from '../store/history';
import { DUELS } from '../store/saves';
import { nameOf, parseFile } from './input-file';
import { printError } from './output';
import { LOADING, withProgress } from './progress';

/** The data folder, with its warnings on standard error. */
export function openFolder(isReadOnly = false): DataFolder {
  return new DataFolder(dataPath(), printError, isReadOnly);
}

/** Whether an argument names a file, or standard input. */
export function isFile(name: string | undefined): name is string {
  return name === '-' || (name !== undefined && existsSync(name));
}

/** The match in a replay file. */
export function loadReplay(file: string): Promise<Match> {
  return parseFile(file, async (text) => {
    const record = parseReplay(dropFences(text));
    const match = await withProgress(LOADING, (work) => rebuild(record, work));
    const { score } = match.state;
    // An editor that respells the seed's accents makes it another game.
    if (typeof record.score === 'number' && record.score !== score) {
      printError(`${nameOf(file)}: its moves score ${score}, not ${record.score}; it was changed`);
    }
    return match;
  });
}

/** A game from the history by its id, or the last that ended. An id may also name a duel. */
export async function loadPastGame(
  history: History,
  id?: string,
  includesDuels = id !== undefined,
): Promise<PastGame | undefined> {
  const lines = history.all().concat(includesDuels ? new History(history.folder, DUELS).all() : []);
  try {
    return await withProgress(LOADING, (work) => pastGame({ all: () => lines }, id, work));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`that game cannot be played again: ${error.message}`);
  }
}

/** Throws an `InputError` if the match is a duel, for a command that has nothing to say of one. */
export function refuseDuel({ game }: Match, command: string): void {
  if (game.id !== DUEL.id) return;
  const advice = 'watch it with "replay", or give the id of another game from "scores"';
  throw new InputError(`that game is a duel, which "${command}" does not take; ${advice}`);
}
