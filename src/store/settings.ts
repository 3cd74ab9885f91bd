import { isUtf8 } from 'node:buffer';
import * as v from 'valibot';
import { toJson } from '../engine/text/json';
import { quote } from '../engine/text/words';
import { SPEEDS, THEME_NAMES } from '../layout/preferences';
import { newerFormat, Unreadable, validate } from './decode';
import { decodeText } from './encoding';
import type { DataFolder } from './folder';
import { flag, listOf, object, oneOf, playerName, text, whole } from './formats';
import { type JsonDocument, parseJsonc, withFields } from './jsonc';

const FILE = 'settings.json';
const VERSION = 1;
/** More warnings than this would fill the screen. */
const MAX_PROBLEMS = 10;

const SETTINGS = v.partial(
  v.object({
    version: whole,
    theme: oneOf(THEME_NAMES),
    speed: oneOf(SPEEDS),
    name: playerName,
    /** Whether a click above the bottom row releases, instead of only aiming. */
    clickReleases: flag,
    /** Whether the time taken is shown during play. */
    clock: flag,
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

/** The settings file. People edit it, so it is never moved, and is only changed field by field. */
export class SettingsFile {
  /** The fields that could be used when the file was opened. A bad one costs no other. */
  readonly values: Settings = {};
  private readonly lines: JsonDocument['lines'] | undefined;
  private problems = 0;

  constructor(private readonly folder: DataFolder) {
    const { data = {}, lines, repeated = [] } = this.read() ?? {};
    this.lines = lines;
    for (const path of repeated) {
      this.report(path, `${quote(path)} is given twice; until one goes, no change is stored`);
    }
    for (const [name, value] of Object.entries(data)) {
      const field = Object.hasOwn(SETTINGS.entries, name)
        ? validate(SETTINGS, { [name]: value })
        : new Unreadable(`there is no setting ${quote(name)}`);
      if (field instanceof Unreadable) this.report(name, `${field.cause}; it is ignored`);
      else Object.assign(this.values, field);
    }
  }

  /** Warns of a problem, with the line of the field at a path such as "keys.undo". */
  report(path: string, problem: string): void {
    const [file, line] = [this.folder.nameOf(FILE), this.lines?.get(path)];
    const message =
      ++this.problems > MAX_PROBLEMS
        ? `${file} has more problems than these`
        : `${file}: ${line ? `line ${line}: ` : ''}${problem}`;
    this.folder.warn(message, message);
  }

  /** Changes some settings and keeps the rest, which may have been changed since it was opened. */
  store(change: Settings): void {
    const stored = this.read();
    if (!stored || stored.repeated.length > 0) return;
    const isNew = stored.text.trim() === '';
    const json = isNew
      ? `${toJson({ version: VERSION, ...change }, 2)}\n`
      : withFields(stored, change);
    if (json !== stored.text) this.folder.write(FILE, json);
  }

  /** Undefined, with a warning, if the file can be neither used nor changed. */
  private read(): JsonDocument | undefined {
    const stored = parseSettings(this.folder.readFrom(FILE, 0) ?? Buffer.alloc(0));
    if (!(stored instanceof Unreadable)) return stored;
    const advice = stored.kind === 'newer' ? 'upgrade to use it' : 'mend that, and it will be used';
    this.folder.leaveUntouched(FILE, `${stored.cause}; ${advice}`);
    return undefined;
  }
}

function parseSettings(bytes: Buffer): JsonDocument | Unreadable {
  const json = decodeText(bytes);
  // Writing such a file back would destroy the bytes that could not be read.
  const badLine = isUtf8(bytes) ? 0 : json.split('\n').findIndex((l) => l.includes('\ufffd')) + 1;
  if (badLine > 0) return new Unreadable(`line ${badLine}: it is not saved as UTF-8`);
  const stored = parseJsonc(json);
  const version = stored instanceof Unreadable ? undefined : stored.data.version;
  return typeof version === 'number' && version > VERSION ? newerFormat(version) : stored;
}
