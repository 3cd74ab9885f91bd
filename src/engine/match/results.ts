import type { Options } from '../options/option';
import type { GameState } from './state';

/** Options as a match or a stored game has them. */
export type ChosenOptions = Omit<Options, 'board'>;

/** What a mode is told of a match, to write its share text. */
export interface Sharing {
  /** The game's title. */
  readonly title: string;
  readonly state: GameState;
  /** Its day and its full name, if it is a daily. */
  readonly daily?: { readonly day: string; readonly title: string };
  /** Whether it is a level just as the course sets it. */
  readonly isCourseLevel: boolean;
  /** The name of a home-made puzzle, if it has one. */
  readonly puzzleName?: string;
  /** The usual lines on how it went. */
  readonly result: readonly string[];
  /** The usual first line, and the usual last, which deals the same game. */
  readonly heading: string;
  readonly command: string;
  /** What qualifies the result, such as "used tip". */
  readonly remarks: readonly string[];
  readonly isAscii: boolean;
}

/** What a mode's daily is. */
export interface DailyRules {
  /** As in "the next daily deal". */
  readonly noun: string;
  /** Follows the date in its title, such as "grade 4". */
  readonly detail?: string;
  /** Whether it is tried until it is won, and the tries are counted. Else the first ending counts. */
  readonly countsTries: boolean;
  /** The options that everyone has on a day, where the player does not choose them. */
  optionsOn?(day: string): Options;
}

/** How the results of a mode are counted and told. */
export interface ResultRules {
  /** Whether its scores are ranked. */
  readonly hasScoreTable: boolean;
  /** Set where only winning matters, so that points, moves, stars and places are played down. */
  readonly isScoreMinor: boolean;
  /** Whether a player is shown the seed, as the way to have the same game again. */
  readonly showsSeed: boolean;
  /** Whether playing again sets out the same position, rather than a new deal. */
  readonly repeatsDeal: boolean;
  /** The offer to play again: for a button, and for a sentence. */
  readonly again: { readonly label: string; readonly words: string };
  readonly daily: DailyRules;
  /** What undo and tips cost, in a sentence, where that is so much that they ask first. */
  readonly helpWarning?: string;
  /** The headline of an ending; empty while the game goes on. */
  headline(state: GameState): string;
  /** The lines to paste into a chat, in place of the usual ones with the seed. */
  share?(sharing: Sharing): string[];
}

const USUAL: ResultRules = {
  hasScoreTable: true,
  isScoreMinor: false,
  showsSeed: true,
  repeatsDeal: false,
  again: { label: 'new game', words: 'a new game' },
  daily: { noun: 'deal', countsTries: false },
  headline: ({ status, level = 1 }) =>
    ({
      playing: '',
      'level-won': `Level ${level} won!`,
      'level-lost': `Level ${level} lost.`,
      won: 'You won!',
      over: 'Game over.',
    })[status],
};

/** The part of a game, or of one of its modes, that says how its results differ from the usual. */
export interface HasResults {
  results?(options: ChosenOptions): Partial<ResultRules> | undefined;
}

/** The options of a day's daily: those that the game sets for it, or else the given ones. */
export function dailyOptionsOf(game: HasResults, options: Options, day: string): Options {
  return resultRulesOf({ game, options }).daily.optionsOn?.(day) ?? options;
}

/** The result rules of a game under some options, as a match has both. */
export function resultRulesOf({
  game,
  options,
}: {
  readonly game: HasResults;
  readonly options: ChosenOptions;
}): ResultRules {
  return { ...USUAL, ...game.results?.(options) };
}
