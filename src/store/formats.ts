import * as v from 'valibot';
import { STATUSES } from '../engine/game';
import { FORMAT_VERSION, type MatchRecord } from '../engine/record';
import { SPEEDS } from '../engine/ticker';
import { cleanName, fitsNameLimit } from './names';
import { THEME_NAMES } from './themes';

const version = v.literal<number>(FORMAT_VERSION);
const name = v.pipe(v.string(), v.transform(cleanName), v.check(fitsNameLimit));

const options = v.strictObject({
  rows: v.optional(v.number()),
  cols: v.optional(v.number()),
  colors: v.optional(v.number()),
  level: v.optional(v.number()),
  mode: v.optional(v.pipe(v.string(), v.regex(/^[\w-]+$/))),
  diagonal: v.optional(v.boolean()),
  items: v.optional(v.boolean()),
  next: v.optional(v.pipe(v.array(v.number()), v.readonly())),
  board: v.optional(v.array(v.array(v.union([v.number(), v.picklist(['*', '+', '#'])])))),
});

const match = { version, game: v.string(), seed: v.string(), options };

/** A line of the history. Its moves are one string, which loads far faster than a list. */
export const STORED_GAME = v.object({
  ...match,
  moves: v.string(),
  id: v.pipe(v.string(), v.regex(/^[\w-]+$/)),
  date: v.pipe(v.string(), v.regex(/^\d{4}-\d\d-\d\dT[\d:.]+Z$/)),
  name,
  status: v.picklist(STATUSES),
  score: v.number(),
  biggestPop: v.number(),
  /** The best score of each level that has ended. */
  levels: v.record(v.string(), v.number()),
  usedUndo: v.boolean(),
  usedTip: v.boolean(),
  /** False for a game that began from a given board, colours or moves. */
  ranked: v.boolean(),
  /** The day whose daily deal this is. */
  daily: v.optional(v.pipe(v.string(), v.isoDate())),
});
export type StoredGame = v.InferOutput<typeof STORED_GAME>;

/** A game in progress. */
export const SAVE = v.object({ ...STORED_GAME.entries, redo: v.string() });
export type Save = v.InferOutput<typeof SAVE>;

/** What the player has chosen, and the games whose guidance they have had. */
export const SETTINGS = v.object({
  version,
  theme: v.optional(v.picklist(THEME_NAMES)),
  speed: v.optional(v.picklist(SPEEDS)),
  name: v.optional(name),
  guided: v.optional(v.array(v.string())),
});
export type Settings = v.InferOutput<typeof SETTINGS>;

/** Any `--json` output, save or line of the history. */
export const REPLAY = v.object({
  ...match,
  moves: v.union([v.array(v.string()), v.pipe(v.string(), v.transform(movesIn))]),
});

/** Why a text is not a record that this version can use. */
export class Unreadable {
  constructor(
    readonly cause: string,
    readonly isNewer = false,
  ) {}
}

/** Reads JSON text as a record of the given format. */
export function decode<T>(format: v.GenericSchema<unknown, T>, text: string): T | Unreadable {
  let data: unknown;
  try {
    // Trimming also takes off the byte-order mark that some editors add.
    data = JSON.parse(text.trim());
  } catch {
    return new Unreadable('it is not whole, valid JSON');
  }
  const result = v.safeParse(format, data, { abortEarly: true });
  if (result.success) return result.output;
  if (v.is(v.object({ version: v.pipe(v.number(), v.gtValue(FORMAT_VERSION)) }), data)) {
    return new Unreadable(`it is from a newer balloon-bash (format ${data.version})`, true);
  }
  const [issue] = result.issues;
  const field = v.getDotPath(issue);
  if (field === null) return new Unreadable('it is not a JSON object');
  if (issue.expected === 'never') return new Unreadable(`"${field}" is unknown`);
  return new Unreadable(`"${field}" is ${issue.input === undefined ? 'missing' : 'not valid'}`);
}

/** The moves in a stored string. */
export function movesIn(text: string): string[] {
  return text === '' ? [] : text.split(' ');
}

/** The record that rebuilds a stored game. */
export function recordIn(stored: StoredGame): MatchRecord {
  return { ...stored, moves: movesIn(stored.moves) };
}
