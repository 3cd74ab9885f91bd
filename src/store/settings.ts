import { anything, arrayOf, type Fields, flag, objectOf, oneOf, recordWith, text } from './checks';
import { type Format, tellFault, Unreadable, versionOf } from './decode';
import type { DataFolder } from './folder';
import { playerName } from './formats';
import { toJson } from './json';
import { type Speed, SPEEDS, THEME_NAMES, type ThemeName } from './preferences';
import { decodeFile } from './record-file';

export const SETTINGS_FILE = 'settings.json';

/** What the player has chosen, and what they have been shown. */
export interface Settings {
  readonly theme?: ThemeName;
  readonly speed?: Speed;
  readonly name?: string;
  /** Whether a click above the bottom row releases, instead of only aiming. */
  readonly clickReleases?: boolean;
  /** The player's own keys, which the keymap checks. */
  readonly keys?: unknown;
  /** The options last chosen for each game, which that game checks. */
  readonly setups?: Readonly<Record<string, unknown>>;
  /** The games whose guidance they have had. */
  readonly guided?: readonly string[];
  /** The lessons that they have had, each as "game/lesson". */
  readonly lessons?: readonly string[];
}

const FIELDS: Fields<Settings> = {
  theme: oneOf(THEME_NAMES),
  speed: oneOf(SPEEDS),
  name: playerName,
  clickReleases: flag,
  keys: anything,
  setups: objectOf(/./, anything),
  guided: arrayOf(text),
  lessons: arrayOf(text),
};

/** People edit this file, so each field is checked by itself, and a bad one costs no other. */
const FORMAT: Format<Record<string, unknown>> = { migrations: [], check: recordWith({}) };

/** The stored settings that this version can use. */
export function loadSettings(folder: DataFolder): Settings {
  const stored = readSettings(folder) ?? {};
  const usable = Object.entries(FIELDS).flatMap(([name, check]) => {
    const fault = name in stored ? check(stored[name]) : undefined;
    if (!fault) return [[name, stored[name]] as const];
    const problem = tellFault({ ...fault, path: `.${name}${fault.path}` });
    folder.warn(name, `${folder.pathOf(SETTINGS_FILE)}: ${problem}; it is ignored`);
    return [];
  });
  return Object.fromEntries(usable);
}

/** Changes some settings and keeps the rest, which another terminal may have changed meanwhile. */
export function storeSettings(folder: DataFolder, change: Settings): void {
  const stored = readSettings(folder);
  const settings = { version: versionOf(FORMAT), ...stored, ...change };
  if (stored) folder.write(SETTINGS_FILE, `${toJson(settings, 2)}\n`);
}

/** Undefined where the file is a newer version's. */
function readSettings(folder: DataFolder): Record<string, unknown> | undefined {
  const json = folder.read(SETTINGS_FILE);
  const stored = json === undefined ? {} : decodeFile(folder, SETTINGS_FILE, FORMAT, json);
  if (stored instanceof Unreadable) return stored.isNewer ? undefined : {};
  return stored;
}
