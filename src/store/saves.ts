import { quote } from '../engine/text/words';
import { Unreadable } from './decode';
import { decodeGame } from './decode-game';
import type { DataFolder } from './folder';
import { SAVE, type Save, unknownFieldOf } from './formats';
import { OLD_SAVES, SAVES } from './old-layout';
import { readIndex, type SaveEntry, writeIndex } from './save-index';

/** So many of the newest saves stay out of the index. It is written once twice as many do. */
const UNINDEXED = 20;

/** A save, with the file and the text that hold it. */
export interface SaveFile {
  readonly file: string;
  /** Undefined for a save that has come from elsewhere, and has yet to be written. */
  readonly text: string | undefined;
  readonly save: Save;
}

/** Which saves are wanted. A field that is left out matches all. */
export type SaveFilter = Partial<Pick<SaveEntry, 'game' | 'id' | 'daily'>>;

/** The file of a match's save. */
export function saveFileOf(game: string, id: string): string {
  return `${SAVES}/${game}-${id}.json`;
}

/** A save from outside the folder of saves, ready to be resumed. */
export function unwrittenSave(save: Save): SaveFile {
  return { file: saveFileOf(save.game, save.id), text: undefined, save };
}

/** The ids of the matches that have a save, going by the names of the files alone. */
export function savedIds(folder: DataFolder): string[] {
  return saveFilesIn(folder).map((file) => file.slice(file.indexOf('-') + 1, -'.json'.length));
}

/** Finds saves, newest first. It reads only those that the index lacks. */
export function findSaves(folder: DataFolder, { game, id, daily }: SaveFilter = {}): SaveEntry[] {
  const unindexed = new Set(saveFilesIn(folder));
  const indexed = readIndex(folder).filter(({ file }) => unindexed.delete(file));
  const read = Array.from(unindexed).flatMap((file) => entryOf(folder, file) ?? []);
  const all = [...read, ...indexed].sort((a, b) =>
    a.date < b.date ? 1 : a.date > b.date ? -1 : 0,
  );
  if (read.length > 2 * UNINDEXED) writeIndex(folder, all.slice(UNINDEXED));
  return all.filter(
    (entry) =>
      entry.game === (game ?? entry.game) &&
      entry.id === (id ?? entry.id) &&
      entry.daily === (daily ?? entry.daily),
  );
}

/** Reads saves one by one, as they are asked for. Any that cannot be used is passed over. */
export function* readSaves(folder: DataFolder, entries: readonly SaveEntry[]): Generator<SaveFile> {
  for (const { file } of entries) {
    const found = readSave(folder, file);
    if (found) yield found;
  }
}

/** Reads all the saves that match, newest first. */
export function listSaves(folder: DataFolder, filter?: SaveFilter): SaveFile[] {
  return [...readSaves(folder, findSaves(folder, filter))];
}

/** A save, if it is there and can be used. A damaged one is set aside, with a warning. */
export function readSave(folder: DataFolder, file: string): SaveFile | undefined {
  const text = folder.read(file);
  if (text === undefined) return undefined;
  const save = decodeGame(SAVE, text);
  if (save instanceof Unreadable) {
    folder.skipUnreadable(file, save);
    return undefined;
  }
  // Playing on would write the save again without that field.
  const field = unknownFieldOf(save);
  if (field === undefined) return { file, text, save };
  folder.skipUnreadable(
    file,
    new Unreadable(`this balloon-bash has no field ${quote(field)}`, 'unknown'),
  );
  return undefined;
}

function entryOf(folder: DataFolder, file: string): SaveEntry | undefined {
  const save = readSave(folder, file)?.save;
  return save && { file, id: save.id, game: save.game, date: save.date, daily: save.daily };
}

function saveFilesIn(folder: DataFolder): string[] {
  return [SAVES, OLD_SAVES].flatMap((place) =>
    folder
      .list(place)
      .filter((name) => name.endsWith('.json'))
      .map((name) => `${place}/${name}`),
  );
}
