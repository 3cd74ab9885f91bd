import * as v from 'valibot';
import { decode, type Format, Unreadable, validate, versionOf } from './decode';
import type { DataFolder } from './folder';
import { flag, listOf, object, oneOf, playerName, text } from './formats';
import { toJson } from './json';
import { SPEEDS, THEME_NAMES } from './preferences';

export const SETTINGS_FILE = 'settings.json';

const SETTINGS = v.partial(
  v.object({
    theme: oneOf(THEME_NAMES),
    speed: oneOf(SPEEDS),
    name: playerName,
    /** Whether a click above the bottom row releases, instead of only aiming. */
    clickReleases: flag,
    /** The player's own keys, which the keymap checks. */
    keys: v.unknown(),
    /** The options last chosen for each game, which that game checks. */
    setups: object,
    /** The games whose first-game guide has been shown. */
    guided: listOf(text),
    /** The lessons that have been shown, each as "game/lesson". */
    lessons: listOf(text),
  }),
);

/** What the player has chosen, and what they have been shown. */
export type Settings = Readonly<v.InferOutput<typeof SETTINGS>>;

/** People edit this file, so each field is validated by itself, and a bad one costs no other. */
const FORMAT: Format<Record<string, unknown>> = { migrations: [], schema: object };

/** The stored settings that this version can use. */
export function loadSettings(folder: DataFolder): Settings {
  const settings = {};
  for (const [name, value] of Object.entries(readSettings(folder) ?? {})) {
    const field = validate(SETTINGS, { [name]: value });
    if (!(field instanceof Unreadable)) Object.assign(settings, field);
    else folder.warn(name, `${folder.pathOf(SETTINGS_FILE)}: ${field.cause}; it is ignored`);
  }
  return settings;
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
  const stored = json === undefined ? {} : decode(FORMAT, json);
  if (!(stored instanceof Unreadable)) return stored;
  if (stored.isNewer) folder.leaveUntouched(SETTINGS_FILE, `${stored.cause}; upgrade to use it`);
  else folder.setAside(SETTINGS_FILE, stored.cause);
  return stored.isNewer ? undefined : {};
}
