import { Unreadable } from './decode';
import type { DataFolder } from './folder';
import { type Save, SAVE } from './formats';
import { appendHistory } from './history';
import { readRecordFile } from './record-file';

const FOLDER = 'saves';
const KEPT_PER_GAME = 10;

/** A save, and the file that holds it. */
export interface SaveFile {
  readonly file: string;
  readonly save: Save;
}

/** The file of a match's save. */
export function saveFileOf({ game, id }: Pick<Save, 'game' | 'id'>): string {
  return `${FOLDER}/${game}-${id}.json`;
}

/** The saves of one game, or of all, newest first. */
export function listSaves(folder: DataFolder, game?: string): SaveFile[] {
  return filesOf(folder, game)
    .flatMap((file) => {
      const save = readRecordFile(folder, file, SAVE);
      return !save || save instanceof Unreadable ? [] : [{ file, save }];
    })
    .sort((a, b) => Date.parse(b.save.date) - Date.parse(a.save.date));
}

/** Moves all but the newest ten saves of a game to the history, as unfinished. */
export function retireOldSaves(folder: DataFolder, game: string): void {
  folder.sweep(FOLDER);
  if (filesOf(folder, game).length <= KEPT_PER_GAME) return;
  for (const { file, save } of listSaves(folder, game).slice(KEPT_PER_GAME)) {
    if (appendHistory(folder, save)) folder.remove(file);
  }
}

function filesOf(folder: DataFolder, game?: string): string[] {
  return folder
    .list(FOLDER)
    .filter((name) => name.endsWith('.json') && (!game || name.startsWith(`${game}-`)))
    .map((name) => `${FOLDER}/${name}`);
}
