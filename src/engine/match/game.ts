import type { Board } from '../board/board';
import type { Dice, DiceState } from '../dice';
import type { Refusal } from '../errors';
import type { Show } from './frames';
import type { Notation } from '../text/notation';
import type { Options, Setup } from './options';
import type { View } from '../view/view';

/** Where a game stands. `won` and `over` are final; the two level statuses await a word. */
export const STATUSES = ['playing', 'level-won', 'level-lost', 'won', 'over'] as const;
export type Status = (typeof STATUSES)[number];

/** Pieces that went together, and what they earned. */
export interface Pop {
  readonly count: number;
  readonly points: number;
  /** What set it off, such as "bomb", where that was not a plain match. */
  readonly cause?: string;
}

/** What every game's state holds. A state is plain data, and is never changed once made. */
export interface GameState {
  readonly options: Options;
  readonly board: Board;
  readonly status: Status;
  /** The total over all levels. */
  readonly score: number;
  /** What the last move popped. */
  readonly pops: readonly Pop[];
  /** Chance is part of the state, so undo cannot re-roll it. */
  readonly dice: DiceState;
  readonly level?: number;
  readonly levelScore?: number;
}

/** The fields that some games add to `--json`. Rows and columns count from 1 here. */
export interface Facts {
  next?: number;
  level?: number;
  levelScore?: number;
  target?: number;
  movesLeft?: number;
  upcoming?: { row: number; col: number; color: number }[];
}

/** A good move, and a few words of why, such as "pops 6 for 300". */
export interface Tip<M = string> {
  readonly move: M;
  readonly why: string;
}

/** What a whole-game search is given, since it has no clock or chance of its own. */
export interface SearchRun<M> {
  readonly dice: Dice;
  /** The milliseconds that it may take. */
  readonly budget: number;
  /** The milliseconds that it has taken. */
  elapsed(): number;
  /** Called with lines that beat those before it. A line plays the game to its end. */
  onBetter(moves: readonly M[], score: number): void;
  /** Called now and then with the playouts that were run since the last call. */
  onPlayouts(count: number): void;
}

/** A game: pure functions from state to state, with `S` its state and `M` its move. */
export interface Game<S extends GameState = GameState, M = unknown> {
  /** Its command, and its name in files. */
  readonly id: string;
  readonly title: string;
  /** One line for the menu and the help. */
  readonly summary: string;
  readonly setup: Setup<S['options']>;
  readonly notation: Notation<M>;
  readonly view: View<S, M>;
  /** The text file in the data folder that lists each player's best level scores, if any. */
  readonly levelScoreFile?: string;
  deal(options: S['options'], dice: Dice): S;
  /** Plays a move in a state whose status is `playing`. */
  play(state: S, move: M, show: Show): S | Refusal;
  /** Every legal move, once. */
  moves(state: S): M[];
  /** Starts the next level after a won one, or the same level after a lost one. */
  proceed?(state: S): S;
  facts?(state: S): Facts;
  /** A tip for a state whose status is `playing`, found with a fixed amount of work. */
  hint(state: S): Tip<M>;
  /** For a game without chance: searches for the best score. Finds a line on any budget. */
  search?(state: S, run: SearchRun<M>): void;
}

/** The points of some pops together. */
export function totalPoints(pops: readonly Pop[]): number {
  return pops.reduce((sum, pop) => sum + pop.points, 0);
}

/** The pieces of some pops together. */
export function totalCount(pops: readonly Pop[]): number {
  return pops.reduce((sum, pop) => sum + pop.count, 0);
}

/** Whether nothing but undo can follow. */
export function isFinal(status: Status): boolean {
  return status === 'won' || status === 'over';
}
