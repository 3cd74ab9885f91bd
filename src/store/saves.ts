import { DUEL } from '../duel/setup';
import { GAMES } from '../games';
import { Unreadable } from './decode';
import { decodeGame } from './decode-game';
import type { DataFolder } from './folder';
import { SAVE, type Save } from './formats';

/** Duels have their saves and their history here, where a release without the duel never looks. */
export const DUELS = 'duels';

const SAVES = 'saves';

/** A save, with the file and the text that hold it. */
export interface SaveFile {
  readonly file: string;
  readonly text: string;
  readonly save: Save;
}

/** The folder of a game's saves. */
export function savesFolderOf(game: string): string {
  return game === DUEL.id ? `${DUELS}/${SAVES}` : SAVES;
}

/** The file of a match's save. */
export function saveFileOf(game: string, id: string): string {
  return `${savesFolderOf(game)}/${game}-${id}.json`;
}

/** The files that may hold one game's saves, or any game's. A renamed one may hold anything. */
export function saveFilesOf(folder: DataFolder, game?: string): string[] {
  const isOfAnother = (name: string): boolean =>
    GAMES.some(({ id }) => id !== game && name.startsWith(`${id}-`));
  const places = game ? [savesFolderOf(game)] : [SAVES, savesFolderOf(DUEL.id)];
  return places.flatMap((place) =>
    folder
      .list(place)
      .filter((name) => name.endsWith('.json') && !(game && isOfAnother(name)))
      .map((name) => `${place}/${name}`),
  );
}

/** The ids of the matches that have a save, going by the names of the files alone. */
export function savedIds(folder: DataFolder): string[] {
  return saveFilesOf(folder).map((file) => file.slice(file.indexOf('-') + 1, -'.json'.length));
}

/** The saves of one game, or of all, newest first. A damaged one is set aside, with a warning. */
export function listSaves(folder: DataFolder, game?: string): SaveFile[] {
  return saveFilesOf(folder, game)
    .flatMap((file) => {
      const text = folder.read(file);
      if (text === undefined) return [];
      const save = decodeGame(SAVE, text);
      if (!(save instanceof Unreadable)) return [{ file, text, save }];
      folder.skipUnreadable(file, save);
      return [];
    })
    .filter(({ save }) => !game || save.game === game)
    .sort((a, b) => Date.parse(b.save.date) - Date.parse(a.save.date));
}
