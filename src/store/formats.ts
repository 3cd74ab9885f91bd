import * as v from 'valibot';
import { isObject } from '../engine/arguments';
import { STATUSES } from '../engine/match/state';
import { END_CAUSES, RIVAL_LEVELS } from '../engine/match/versus';
import type { StoredOptions } from '../engine/options/option';
import { isWithin } from '../engine/range';
import { fitsStoredName, NAME_LIMIT } from '../engine/text/names';
import { dropControls } from '../engine/text/words';
import type { Format, Migration } from './decode';

export const text = v.string('text');
export const flag = v.boolean('true or false');
export const whole = v.custom<number>(Number.isSafeInteger, 'a whole number');
/** Valibot's own object schemas take a list for an object. */
export const object = v.custom<Record<string, unknown>>(isObject, 'an object');

/** A name as it is stored. */
export const playerName = v.pipe(
  text,
  v.check(fitsStoredName, `a name of at most ${NAME_LIMIT} characters`),
  v.check((name) => dropControls(name) === name, 'free of tabs, line breaks and control codes'),
);

/** A list whose items all fit the schema. */
export function listOf<T>(item: Schema<T>): Schema<readonly T[]> {
  return v.array(item, 'a list');
}

/** One of these words. */
export function oneOf<const T extends string>(words: readonly T[]): Schema<T> {
  return v.picklist(words, `one of ${words.join(', ')}`);
}

function matching(pattern: RegExp, wanted: string): v.GenericSchema<string> {
  return v.pipe(v.string(wanted), v.regex(pattern, wanted));
}

function objectOf<T>(names: RegExp, value: Schema<T>): Schema<Readonly<Record<string, T>>> {
  return v.pipe(object, v.record(matching(names, 'an object of known names'), value));
}

type Schema<T> = v.GenericSchema<unknown, T>;
type RecordOf<Fields extends v.ObjectEntries> = Readonly<
  v.InferOutput<v.ObjectSchema<Fields, undefined>>
>;

const word = matching(/^[\w-]+$/, 'a word');

/** Each game checks its own options. Here they need only be safe to show. */
const optionItem = v.union(
  [whole, flag, matching(/^[!-~]+$/, 'a whole number, a word, true or false')],
  'a whole number, a word, true or false',
);

function itemOrListOf(inner: Schema<unknown>): Schema<unknown> {
  const list = listOf(inner);
  return v.lazy((value) => (Array.isArray(value) ? list : optionItem));
}

const options = objectOf(/^[a-z][\w-]*$/, itemOrListOf(itemOrListOf(optionItem)));

const REPLAY_FIELDS = {
  version: whole,
  revision: v.optional(whole),
  game: text,
  seed: text,
  options: options as Schema<StoredOptions>,
  moves: v.lazy((moves) => (typeof moves === 'string' ? text : listOf(text))),
};

const seat = v.object(
  {
    kind: oneOf(['person', 'rival', 'remote']),
    name: playerName,
    level: v.optional(
      v.custom<number>((level) => isWithin(level, RIVAL_LEVELS), "a rival's number"),
    ),
  },
  'an object',
);

const VERSUS_FIELDS = {
  seats: v.object({ a: seat, b: seat }, 'an object'),
  /** The rounds that the same players had played just before. */
  earlier: v.object({ a: whole, b: whole, draw: whole }, 'an object'),
  winner: v.optional(oneOf(['a', 'b', 'draw'])),
  /** What ended the round. Releases that kept none knew only endings by the rules. */
  cause: v.optional(oneOf(END_CAUSES)),
  /** The rounds that win the match. */
  firstTo: v.optional(whole),
  /** The milliseconds into a live round at which each move was made. */
  times: v.optional(listOf(whole)),
  /** The longest chain that was made at this keyboard. */
  longestChain: whole,
};

/** A new fact about a match is one optional field here. Saving and resuming then carry it. */
const META_FIELDS = {
  /** The best score of each level that has ended. */
  levels: objectOf(/^\d+$/, whole),
  usedUndo: flag,
  usedTip: flag,
  /** False for practice, and for a game that began from a given board, colours or moves. */
  ranked: flag,
  /** Set for a game that was begun from a position of a review. */
  practice: v.optional(flag),
  /** The day whose daily deal this is. */
  daily: v.optional(matching(/^\d{4}-\d\d-\d\d$/, 'a day')),
  /** Set for a daily that was begun after its day, and so adds nothing to a streak. */
  late: v.optional(flag),
  /** Set for a game that was begun with options which had yet to be won, and so opens nothing. */
  locked: v.optional(flag),
  /** Which try at a daily puzzle this is, from 1. */
  tries: v.optional(whole),
  /** The name that a home-made puzzle was saved or shared under. */
  puzzleName: v.optional(playerName),
  /** Null where the deal has none, and missing until it has been worked out. */
  par: v.nullish(whole),
  /** Who played a game for two, and how it went. */
  duel: v.optional(v.object(VERSUS_FIELDS, 'an object')),
  /** The time spent playing. Missing in a game that was begun before times were kept. */
  seconds: v.optional(whole),
};

const STORED_FIELDS = {
  ...REPLAY_FIELDS,
  revision: whole,
  game: word,
  /** With a space between them; one string loads far faster than a list. */
  moves: text,
  id: word,
  date: matching(/^\d{4}-\d\d-\d\dT[\d:.]+Z$/, 'a time in UTC'),
  name: playerName,
  status: oneOf(STATUSES),
  score: whole,
  biggestPop: whole,
  /** What the game's own records need to know of the state. */
  outcome: v.optional(objectOf(/./, v.union([v.number(), text, listOf(text)], 'a number or text'))),
  ...META_FIELDS,
  /** The `key` of the match's previous line in the history. */
  after: v.optional(word),
};

const LINE_FIELDS = {
  ...STORED_FIELDS,
  /** Identifies this line. Lines of version 1 have none. */
  key: v.optional(word),
  /** How many moves are left out at the start of `moves`, because the previous line has them. */
  kept: v.optional(whole),
};

/** Version 1 knew only the first rules, and no par. */
const addRevision: Migration = (old) => Object.assign(old, { revision: 1, par: null });

export const REPLAY: Format<Replay> = { migrations: [], schema: v.looseObject(REPLAY_FIELDS) };

export const HISTORY_LINE: Format<HistoryLine> = {
  migrations: [addRevision],
  schema: v.object(LINE_FIELDS, 'an object'),
};

const SAVE_FIELDS = {
  ...STORED_FIELDS,
  /** The moves that were undone. */
  redo: text,
  /** The length of the prefix that its moves share with the match's last line in the history. */
  shared: whole,
  /** Lines that may not have reached the history yet. */
  owed: listOf(HISTORY_LINE.schema),
};

export const SAVE: Format<Save> = {
  // The par of a game that is still being played can yet be worked out.
  migrations: [(old) => ({ ...addRevision(old), par: undefined, shared: 0, owed: [] })],
  schema: v.looseObject(SAVE_FIELDS),
};

/** Any `--json` output, save or line of the history. */
export type Replay = RecordOf<typeof REPLAY_FIELDS>;
/** What is known of a match beside its moves. */
export type MatchMeta = RecordOf<typeof META_FIELDS>;
/** Who played a round of a game for two, and how it went. */
export type StoredRound = NonNullable<MatchMeta['duel']>;
/** A match at some moment: the fields that a save and a line of the history both have. */
export type StoredGame = RecordOf<typeof STORED_FIELDS>;
/** A line of the history. */
export type HistoryLine = RecordOf<typeof LINE_FIELDS>;
/** A game in progress. */
export type Save = RecordOf<typeof SAVE_FIELDS>;

/** A save's meta fields. */
export function metaOf(save: Save): MatchMeta {
  return v.parse(v.object(META_FIELDS), save);
}

/** A field of a save that a later release has added, if it has one. */
export function unknownFieldOf(save: Save): string | undefined {
  return Object.keys(save).find((name) => !(name in SAVE_FIELDS || name in LINE_FIELDS));
}

/** The moves in a stored string or list. */
export function movesIn(moves: Replay['moves']): readonly string[] {
  return typeof moves === 'string' ? moves.split(' ').filter(Boolean) : moves;
}

/** How many moves the match had made when a line was written. */
export function moveCountOf({ kept = 0, moves }: HistoryLine): number {
  return kept + movesIn(moves).length;
}
