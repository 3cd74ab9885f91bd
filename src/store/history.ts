import { FORMAT_VERSION } from '../engine/match/record';
import { plural } from '../engine/text/words';
import { decode, Unreadable } from './decode';
import type { DataFolder } from './folder';
import { STORED_GAME, type StoredGame } from './formats';
import { warnOfNewer } from './record-file';

const FILE = 'history.jsonl';
/** Where this version writes once a newer one has taken over the main file. */
const OWN_FILE = `history-v${FORMAT_VERSION}.jsonl`;

/** Every stored ending, oldest first. A game has a line for each time that it or a level ended. */
export function readHistory(folder: DataFolder): StoredGame[] {
  return [FILE, OWN_FILE].flatMap((file) => readLines(folder, file));
}

/** Adds a line to the history, which is never rewritten. False if that could not be done. */
export function appendHistory(folder: DataFolder, game: StoredGame): boolean {
  const file = hasNewerLines(folder.read(FILE) ?? '') ? OWN_FILE : FILE;
  return folder.appendLine(file, JSON.stringify(game));
}

function hasNewerLines(text: string): boolean {
  const versions = text.matchAll(/"version": *(\d+)/g);
  return [...versions].some(([, version]) => Number(version) > FORMAT_VERSION);
}

function readLines(folder: DataFolder, file: string): StoredGame[] {
  const games: StoredGame[] = [];
  const damaged: number[] = [];
  (folder.read(file) ?? '').split('\n').forEach((line, index) => {
    if (line.trim() === '') return;
    const game = decode(STORED_GAME, line);
    if (!(game instanceof Unreadable)) games.push(game);
    else if (game.isNewer) warnOfNewer(folder, file, game);
    else damaged.push(index + 1);
  });
  if (damaged.length > 0) {
    const what = `${plural(damaged.length, 'damaged record')}, from line ${damaged[0]}`;
    folder.warn(
      `${file} damage`,
      `${folder.pathOf(file)}: skipped ${what}; the bytes are kept there`,
    );
  }
  return games;
}
