// A cache of what the older saves are, so that finding the newest does not take reading them all.
import { parseObject, Unreadable } from './decode';
import type { DataFolder } from './folder';
import { toJson } from '../engine/text/json';

const FILE = 'save-index.json';
const VERSION = 1;

/** What it takes to find and order a save. */
export interface SaveEntry {
  readonly file: string;
  readonly id: string;
  readonly game: string;
  readonly date: string;
  readonly daily?: string;
}

/** The indexed saves; none if the index is missing or damaged. */
export function readIndex(folder: DataFolder): SaveEntry[] {
  const data = parseObject(folder.read(FILE) ?? '');
  if (data instanceof Unreadable || data.version !== VERSION) return [];
  // A schema would take longer over thousands of entries than all the rest.
  return Array.isArray(data.saves) ? data.saves.filter(isEntry) : [];
}

/** Replaces the index. */
export function writeIndex(folder: DataFolder, saves: readonly SaveEntry[]): void {
  folder.write(FILE, toJson({ version: VERSION, saves }));
}

/** When the index was last written, if there is one. */
export function indexTime(folder: DataFolder): number | undefined {
  return folder.stat(FILE)?.mtimeMs;
}

/** Takes out a save that is about to change, so that lists read the save itself again. */
export function removeFromIndex(folder: DataFolder, file: string): void {
  const saves = readIndex(folder);
  const others = saves.filter((entry) => entry.file !== file);
  if (others.length < saves.length) writeIndex(folder, others);
}

function isEntry(entry: Partial<Record<keyof SaveEntry, unknown>> | null): entry is SaveEntry {
  return (
    typeof entry?.file === 'string' &&
    typeof entry.id === 'string' &&
    typeof entry.game === 'string' &&
    typeof entry.date === 'string'
  );
}
