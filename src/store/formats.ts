import { FORMAT_VERSION, type MatchRecord, type StoredOptions } from '../engine/match/record';
import { type Status, STATUSES } from '../engine/match/state';
import { SYMBOLS } from '../engine/text/board-text';
import { dropControls } from '../engine/text/words';
import {
  arrayOf,
  type Check,
  type Format,
  isFlag,
  isNumber,
  isText,
  matching,
  objectOf,
  oneOf,
  optional,
} from './decode';
import { fitsNameLimit } from './names';
import { type Speed, SPEEDS, THEME_NAMES, type ThemeName } from './preferences';

/** A line of the history. */
export interface StoredGame extends Omit<MatchRecord, 'moves'> {
  /** With a space between them; one string loads far faster than a list. */
  readonly moves: string;
  readonly id: string;
  readonly date: string;
  readonly name: string;
  readonly status: Status;
  readonly score: number;
  readonly biggestPop: number;
  /** The best score of each level that has ended. */
  readonly levels: Readonly<Record<string, number>>;
  readonly usedUndo: boolean;
  readonly usedTip: boolean;
  /** False for a game that began from a given board, colours or moves. */
  readonly ranked: boolean;
  /** The day whose daily deal this is. */
  readonly daily?: string;
}

/** A game in progress. */
export interface Save extends StoredGame {
  readonly redo: string;
}

/** What the player has chosen, and the games whose guidance they have had. */
export interface Settings {
  readonly version: number;
  readonly theme?: ThemeName;
  readonly speed?: Speed;
  readonly name?: string;
  readonly guided?: readonly string[];
}

/** Any `--json` output, save or line of the history. */
export interface Replay extends Omit<MatchRecord, 'moves'> {
  readonly moves: string | readonly string[];
}

const isVersion = oneOf([FORMAT_VERSION]);
const isWord = matching(/^[\w-]+$/);
const isName: Check = (name) =>
  typeof name === 'string' && fitsNameLimit(name) && dropControls(name) === name;
const isCell: Check = (cell) => isNumber(cell) || oneOf([...SYMBOLS.keys()])(cell);

const OPTIONS = new Map<string, Check>(
  Object.entries({
    ...{ rows: isNumber, cols: isNumber, colors: isNumber, level: isNumber, mode: isWord },
    ...{
      diagonal: isFlag,
      items: isFlag,
      next: arrayOf(isNumber),
      board: arrayOf(arrayOf(isCell)),
    },
  } satisfies Format<StoredOptions>),
);

export const REPLAY: Format<Replay> = {
  version: isVersion,
  game: isText,
  seed: isText,
  options: objectOf((name) => OPTIONS.get(name)),
  moves: (moves) => isText(moves) || arrayOf(isText)(moves),
};

export const STORED_GAME: Format<StoredGame> = {
  ...REPLAY,
  game: isWord,
  moves: isText,
  id: isWord,
  date: matching(/^\d{4}-\d\d-\d\dT[\d:.]+Z$/),
  name: isName,
  status: oneOf(STATUSES),
  score: isNumber,
  biggestPop: isNumber,
  levels: objectOf((level) => (/^\d+$/.test(level) ? isNumber : undefined)),
  usedUndo: isFlag,
  usedTip: isFlag,
  ranked: isFlag,
  daily: optional(matching(/^\d{4}-\d\d-\d\d$/)),
};

export const SAVE: Format<Save> = { ...STORED_GAME, redo: isText };

export const SETTINGS: Format<Settings> = {
  version: isVersion,
  theme: optional(oneOf(THEME_NAMES)),
  speed: optional(oneOf(SPEEDS)),
  name: optional(isName),
  guided: optional(arrayOf(isText)),
};

/** The moves in a stored string or list. */
export function movesIn(moves: Replay['moves']): readonly string[] {
  return typeof moves === 'string' ? moves.split(' ').filter(Boolean) : moves;
}
