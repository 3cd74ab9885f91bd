import { Unreadable } from './decode';
import type { DataFolder } from './folder';
import { SAVE, type Save } from './formats';
import { decodeFile } from './record-file';

/** The folder of the saves. */
export const SAVES = 'saves';

/** A save, with the file and the text that hold it. */
export interface SaveFile {
  readonly file: string;
  readonly text: string;
  readonly save: Save;
}

/** The file of a match's save. */
export function saveFileOf(game: string, id: string): string {
  return `${SAVES}/${game}-${id}.json`;
}

/** The files of one game's saves, or of all. */
export function saveFilesOf(folder: DataFolder, game?: string): string[] {
  return folder
    .list(SAVES)
    .filter((name) => name.endsWith('.json') && (!game || name.startsWith(`${game}-`)))
    .map((name) => `${SAVES}/${name}`);
}

/** The saves of one game, or of all, newest first. */
export function listSaves(folder: DataFolder, game?: string): SaveFile[] {
  return saveFilesOf(folder, game)
    .flatMap((file) => {
      const text = folder.read(file);
      if (text === undefined) return [];
      const save = decodeFile(folder, file, SAVE, text);
      return save instanceof Unreadable ? [] : [{ file, text, save }];
    })
    .sort((a, b) => Date.parse(b.save.date) - Date.parse(a.save.date));
}
