// Earlier releases kept duels in `duels/`, and some lines in side files such as `history-v2.jsonl`.
// This moves them into the one history and the one folder of saves. Any step can be done again, by
// a second process or after a kill, so it needs no lock.
import * as fs from 'node:fs';
import { basename, join } from 'node:path';
import { makeFolder, readFrom, removeFile, writeAt } from './files';
import { newId } from './ids';

export const HISTORY_FILE = 'history.jsonl';
export const SAVES = 'saves';
const DUELS = 'duels';
export const OLD_SAVES = `${DUELS}/${SAVES}`;

const OLD_HISTORIES = [
  ...['history-v1.jsonl', 'history-v2.jsonl'],
  ...[HISTORY_FILE, 'history-v1.jsonl', 'history-v2.jsonl'].map((name) => `${DUELS}/${name}`),
];
/** Ends the name of a file whose move has begun, with the byte of the history at which it goes. */
const PLACE = /\.at-(\d+)$/;
const NEWLINE = Buffer.from('\n');

/** The old history files that are still in a data folder, in the order of their moves. */
export function oldHistoriesIn(home: string): string[] {
  const names = namesIn(home);
  const inDuels = names.includes(DUELS) ? namesIn(join(home, DUELS)) : [];
  const files = [...names, ...inDuels.map((name) => `${DUELS}/${name}`)];
  return OLD_HISTORIES.flatMap((old) => files.filter((file) => file.replace(PLACE, '') === old));
}

/** Moves all that can be moved. What cannot, as in a read-only folder, is read where it is. */
export function migrateFolder(home: string): void {
  const nextHistory = (): string | undefined => oldHistoriesIn(home).at(0);
  for (let file = nextHistory(); file; file = nextHistory()) {
    if (!tryMoving(join(home, file), (path) => moveHistory(path, join(home, HISTORY_FILE)))) return;
  }
  if (!fs.existsSync(join(home, DUELS))) return;
  for (const name of namesIn(join(home, OLD_SAVES))) {
    tryMoving(join(home, OLD_SAVES, name), (path) => moveSave(path, join(home, SAVES)));
  }
  for (const folder of [OLD_SAVES, DUELS]) tryMoving(join(home, folder), fs.rmdirSync);
}

/**
 * One step of a file's move. The first renames it to say where its lines go, which only one process
 * can do. The second writes them there, and writing the same bytes at one place twice doubles nothing.
 */
function moveHistory(path: string, history: string): void {
  fs.accessSync(path, fs.constants.R_OK);
  fs.appendFileSync(history, '');
  const place = PLACE.exec(path);
  if (place && copyLines(path, history, Number(place[1]))) removeFile(path);
  else fs.renameSync(path, `${path.replace(PLACE, '')}.at-${fs.statSync(history).size}`);
}

/** False if the history has changed since a kill, so that the place is no longer free. */
function copyLines(path: string, history: string, at: number): boolean {
  const lines = fs.readFileSync(path);
  if (fs.statSync(history).size < at) return false;
  const start = Math.max(0, at - 1);
  const found = readFrom(history, start);
  const bytes = Buffer.concat([endLine(found.subarray(0, at - start)), endLine(lines)]);
  const overlap = Math.min(found.length, bytes.length);
  if (!found.subarray(0, overlap).equals(bytes.subarray(0, overlap))) return false;
  writeAt(history, bytes, start);
  return true;
}

function endLine(bytes: Buffer): Buffer {
  const isEnded = bytes.length === 0 || bytes.at(-1) === NEWLINE[0];
  return isEnded ? bytes : Buffer.concat([bytes, NEWLINE]);
}

function moveSave(path: string, saves: string): void {
  makeFolder(saves);
  // A player may have given two saves the same name.
  const name = basename(path);
  fs.renameSync(path, join(saves, fs.existsSync(join(saves, name)) ? `${newId()}.${name}` : name));
}

/** False if it failed, other than because another process got there first. */
function tryMoving(path: string, move: (path: string) => void): boolean {
  try {
    move(path);
    return true;
  } catch {
    return !namesIn(join(path, '..')).includes(basename(path));
  }
}

function namesIn(folder: string): string[] {
  try {
    return fs.readdirSync(folder);
  } catch {
    return [];
  }
}
