import { FORMAT_VERSION } from '../engine/match/record';
import { Unreadable } from './decode';
import type { DataFolder } from './folder';
import { type Settings, SETTINGS } from './formats';
import { readRecordFile } from './record-file';

const FILE = 'settings.json';

/** The stored settings; none if there are none that this version can read. */
export function loadSettings(folder: DataFolder): Settings {
  const stored = readRecordFile(folder, FILE, SETTINGS);
  return !stored || stored instanceof Unreadable ? { version: FORMAT_VERSION } : stored;
}

/** Changes some settings and keeps the rest, which another terminal may have changed meanwhile. */
export function storeSettings(folder: DataFolder, change: Partial<Settings>): void {
  const stored = readRecordFile(folder, FILE, SETTINGS);
  if (stored instanceof Unreadable && stored.isNewer) return;
  const kept = stored instanceof Unreadable ? {} : stored;
  const settings = { version: FORMAT_VERSION, ...kept, ...change };
  folder.write(FILE, `${JSON.stringify(settings, null, 2)}\n`);
}
