import type { EventLog } from '../board/events';
import type { Dice } from '../dice';
import type { Refusal } from '../errors';
import type { Options } from '../options/option';
import type { Setup } from '../options/setup';
import type { Judge } from '../review/judge';
import type { Notation } from '../text/notation';
import type { View } from '../view/view';
import type { Outcome, Records, Tally } from './records';
import type { HasResults } from './results';
import type { GameState } from './state';
import type { Tip } from './tip';
import type { Versus } from './versus';

/** Fields that games add to `--json`; a game may extend them. Rows and columns count from 1 here. */
export interface ExtraReportFields {
  next?: number;
  level?: number;
  levelScore?: number;
  target?: number;
  movesLeft?: number;
  upcoming?: { row: number; col: number; color: number }[];
}

/**
 * What a game makes of a position. A higher value is better, and values compare only within one
 * position. A value is in the game's own unit: minus the moves that a win is expected to take, or
 * 1 for a known way to win and 0 for none, or the points to be expected.
 */
export interface Ratings<M> {
  /** The move that the search chose. A move that it had pruned may turn out to have a higher value. */
  readonly best: Tip<M>;
  readonly bestValue: number;
  /** The value of each move that was asked about. */
  readonly values: readonly number[];
}

/** Lets the threads of one search pass plain data to each other. */
export interface SearchTeam<T = unknown> {
  /** How many threads there are, this one included. */
  readonly size: number;
  /** Sends copies of some items to the others, and returns what they have sent since the last call. */
  exchange(items: readonly T[]): T[];
}

/** The clock, dice and callbacks of a whole-game search, which is pure and so has none itself. */
export interface SearchRun<M> {
  readonly dice: Dice;
  /** The milliseconds that it may take. */
  readonly budget: number;
  /** The milliseconds that it has taken. */
  elapsed(): number;
  /** Called with plans that beat those before it. A plan plays the game to its end. */
  onBetter(moves: readonly M[], score: number): void;
  /** Called now and then with the playouts that were run since the last call. */
  onPlayouts(count: number): void;
  /** The other threads that search the same position, if there are any. */
  readonly team?: SearchTeam;
}

/** Every winning list of moves. It yields `undefined` now and then, so that a caller can give up. */
export type Solutions<M> = Iterable<readonly M[] | undefined>;

/** How a game finds par: the result that a good player reaches on a deal. */
export interface ParRule<S extends GameState, M> {
  /** Whether par counts the moves of a win, or the points of a game. */
  readonly of: 'moves' | 'score';
  appliesTo(options: S['options']): boolean;
  /**
   * The par and the game that reaches it, found with a fixed amount of work; some deals have none.
   * It calls `checkIn` often, so that the caller can do something else or throw to give up.
   */
  find(
    deal: S,
    checkIn?: () => void,
  ): { readonly value: number; readonly moves: readonly M[] } | undefined;
}

/** Set levels in chapters. Each is a match of its own, started with `options` and a `level`. */
export interface Course {
  readonly options: Options;
  readonly chapters: readonly {
    readonly name: string;
    readonly levels: number;
    /** The name of an earlier chapter that opens it too, as the one before it does. */
    readonly alsoAfter?: string;
  }[];
  /** How many levels of a chapter must be won to open the next chapter. */
  readonly winsToOpen: number;
}

/** A text file in the data folder, written afresh from the scores whenever a level ends. */
export interface ScoreSheet {
  readonly file: string;
  /** The file's text, from each player's best score on each level that they have played. */
  format(players: ReadonlyMap<string, Readonly<Record<string, number>>>): string;
}

/** What can be known of a game without loading its rules. */
export interface GameInfo {
  /** Its command, and its name in files. */
  readonly id: string;
  readonly title: string;
  /** One line for the menu and the help. */
  readonly summary: string;
  readonly setup: Setup;
  /** Set in a game for two, whose rules have `versus`. */
  readonly seats?: 2;
  readonly records?: Records;
}

/** All that score tables need of a game, whose rules may or may not be loaded. */
export type ScoredGame = GameInfo & Partial<Game>;

/** A game: pure functions from state to state, with `S` its state and `M` its move. */
export interface Game<S extends GameState = GameState, M = unknown> extends GameInfo, HasResults {
  /** Raised whenever a seed and moves would no longer give the same game. */
  readonly revision: number;
  readonly notation: Notation<M>;
  readonly view: View<S, M>;

  readonly versus?: Versus<S, M>;
  readonly par?: ParRule<S, M>;
  readonly course?: Course;
  readonly scoreSheet?: ScoreSheet;
  /** A game that loads on demand brings its judge along. The others' are in `games/judges.ts`. */
  readonly judge?: Judge<S, M>;
  /** What its `records` need to know of a final state. It is stored with the match. */
  outcome?(state: S): Outcome | undefined;
  /** What its `records` come to, in sentences. */
  tellRecords?(tally: Tally): string[];
  /** The first state. All chance comes from the dice. */
  deal(options: S['options'], dice: Dice): S;
  /** Plays a move in a state whose status is `playing`, and logs what happens. */
  turn(state: S, move: M, log: EventLog): S | Refusal;
  /** Every legal move, once. */
  moves(state: S): M[];
  /** Starts the next level after a won one, or the same level after a lost one. */
  proceed?(state: S): S;
  /** The fields that it adds to `--json`. */
  facts?(state: S): ExtraReportFields;
  /** The tip, as `--hint` prints it, for a state whose status is `playing`. It is found with a fixed amount of work. */
  hint(state: S): Tip<M>;
  /**
   * Finds the best move, normally the tip, and rates any legal `moves` beside it. It uses only what
   * the player can see and a fixed amount of work, so every machine gives the same answer.
   */
  rate?(state: S, moves: readonly M[]): Ratings<M>;
  /** For a puzzle, which is won or not and has no best score: an exhaustive search. */
  solutions?(state: S): Solutions<M> | undefined;
  /** Whether new pieces keep coming, so that the game cannot be searched and may never end. */
  isEndless?(options: S['options']): boolean;
  /** For a game without chance: searches for the best score. Finds a plan on any budget. */
  search?(state: S, run: SearchRun<M>): void;
}
