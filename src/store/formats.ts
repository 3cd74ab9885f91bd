import { type Status, STATUSES } from '../engine/match/state';
import type { MatchRecord } from '../engine/match/record';
import { dropControls } from '../engine/text/words';
import {
  arrayOf,
  type Check,
  check,
  type Fields,
  flag,
  matching,
  objectOf,
  oneOf,
  optional,
  recordWith,
  text,
  whole,
} from './checks';
import type { Format, Migration } from './decode';
import { fitsNameLimit, NAME_LIMIT } from './names';

/** Any `--json` output, save or line of the history. */
export interface Replay extends Omit<MatchRecord, 'moves'> {
  readonly moves: string | readonly string[];
}

/** What is known of a match beside its moves. */
export interface MatchMeta {
  /** The best score of each level that has ended. */
  readonly levels: Readonly<Record<string, number>>;
  readonly usedUndo: boolean;
  readonly usedTip: boolean;
  /** False for practice, and for a game that began from a given board, colours or moves. */
  readonly ranked: boolean;
  /** The day whose daily deal this is. */
  readonly daily?: string;
  /** Null where the deal has none, and missing until it has been worked out. */
  readonly par?: number | null;
}

/** A match at some moment, as a save and a line of the history both hold it. */
export interface StoredGame extends Replay, MatchMeta {
  readonly revision: number;
  /** With a space between them; one string loads far faster than a list. */
  readonly moves: string;
  readonly id: string;
  readonly date: string;
  readonly name: string;
  readonly status: Status;
  readonly score: number;
  readonly biggestPop: number;
  /** The key of the match's previous line in the history. */
  readonly after?: string;
}

/** A line of the history. */
export interface HistoryLine extends StoredGame {
  /** Names this line. Lines of version 1 have none. */
  readonly key?: string;
  /** How many moves of the line that it comes after stand before its own `moves`. */
  readonly kept?: number;
}

/** A game in progress. */
export interface Save extends StoredGame {
  readonly redo: string;
  /** How many of its moves the line that it comes after has too. */
  readonly shared: number;
  /** Lines that may not have reached the history. */
  readonly owed: readonly HistoryLine[];
}

/** A name as it is stored. */
export const playerName = check(
  `a name of at most ${NAME_LIMIT} characters`,
  (name) => typeof name === 'string' && fitsNameLimit(name) && dropControls(name) === name,
);

const word = matching('a word', /^[\w-]+$/);

/** The options are their game's to check. Here they need only be safe to show. */
const optionItem = check(
  'a whole number, a word, true or false',
  (value) => !whole(value) || !flag(value) || (!text(value) && /^[!-~]+$/.test(value as string)),
);

function orListOf(inner: Check): Check {
  const list = arrayOf(inner);
  return (value) => (Array.isArray(value) ? list(value) : optionItem(value));
}

const REPLAY_FIELDS: Fields<Replay> = {
  version: whole,
  revision: optional(whole),
  game: text,
  seed: text,
  options: objectOf(/^[a-z][\w-]*$/, orListOf(orListOf(optionItem))),
  moves: (moves) => (typeof moves === 'string' ? undefined : arrayOf(text)(moves)),
};

const STORED_FIELDS: Fields<StoredGame> = {
  ...REPLAY_FIELDS,
  revision: whole,
  game: word,
  moves: text,
  id: word,
  date: matching('a time in UTC', /^\d{4}-\d\d-\d\dT[\d:.]+Z$/),
  name: playerName,
  status: oneOf(STATUSES),
  score: whole,
  biggestPop: whole,
  levels: objectOf(/^\d+$/, whole),
  usedUndo: flag,
  usedTip: flag,
  ranked: flag,
  daily: optional(matching('a day', /^\d{4}-\d\d-\d\d$/)),
  par: (par) => (par === undefined || par === null ? undefined : whole(par)),
  after: optional(word),
};

/** Version 1 knew only the first rules, and no par. */
const addRevision: Migration = (old) => Object.assign(old, { revision: 1, par: null });

/** What `--json` prints. */
export const REPLAY: Format<Replay> = { migrations: [], check: recordWith(REPLAY_FIELDS) };

export const HISTORY_LINE: Format<HistoryLine> = {
  migrations: [addRevision],
  check: recordWith<HistoryLine>({ ...STORED_FIELDS, key: optional(word), kept: optional(whole) }),
};

export const SAVE: Format<Save> = {
  // A game that is still being played can have its par yet.
  migrations: [(old) => ({ ...addRevision(old), par: undefined, shared: 0, owed: [] })],
  check: recordWith<Save>({
    ...STORED_FIELDS,
    redo: text,
    shared: whole,
    owed: arrayOf(HISTORY_LINE.check),
  }),
};

/** The moves in a stored string or list. */
export function movesIn(moves: Replay['moves']): readonly string[] {
  return typeof moves === 'string' ? moves.split(' ').filter(Boolean) : moves;
}

/** How many moves the match had made when a line was written. */
export function moveCountOf({ kept = 0, moves }: HistoryLine): number {
  return kept + movesIn(moves).length;
}
