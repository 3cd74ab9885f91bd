import type { Cell } from '../board/board';
import type { GameState } from '../match/state';
import type { Tip } from '../match/tip';
import type { Field } from '../view/view';

/** What a loss is counted in: moves until the win, wins thrown away, points, or a duel's balloons. */
export type LossUnit = 'moves' | 'wins' | 'points' | 'balloons';

/** A move that was played, and the best one that the game's search found in its place. */
export interface Choice<S extends GameState, M> {
  readonly state: S;
  readonly played: M;
  readonly best: Tip<M>;
  /** What the game's ratings make of the two moves. */
  readonly playedValue: number;
  readonly bestValue: number;
}

/** Why one move was better than another. */
export interface Explanation {
  /** How the two moves differ, in a sentence or two that are true of the position. */
  readonly why: string;
  /** The pieces that it speaks of, where they are before the move. */
  readonly lit?: readonly Cell[];
  /** The kind of mistake, such as "burying balloons". */
  readonly habit?: string;
}

/** What a review needs to know about one game or mode, beside its ratings. */
export interface Judge<S extends GameState = GameState, M = unknown> {
  readonly unit: LossUnit;
  /** The pieces that make the best move a chance. It is charged once for as long as they stay. */
  chance?(choice: Choice<S, M>): readonly Cell[];
  /** Whether a position some moves later came without luck, so that its value was in reach before. */
  followsFrom?(before: S, later: S, moves: number): boolean;
  /** In a game that is won or lost: what to say where the search finds no winning move. */
  describeNoWin?(choice: Choice<S, M>): string | undefined;
  /** A move in a word or two, for a board that shows no numbers. */
  label?(state: S, move: M): string;
  /** For a move of a kind that is not judged: what to say of it. */
  leavesOut?(state: S, move: M): string | undefined;
  /** What a review shows beside the board, where the usual choice of the panel's items is too little. */
  fields?(state: S): Field[];
  /** The least loss that makes a move a mistake, and a blunder. */
  thresholds(state: S): { readonly mistake: number; readonly blunder: number };
  /** What the move cost. Without this, it is the difference between the two values. */
  loss?(choice: Choice<S, M>): number;
  /** Why the best move was better. */
  explain(choice: Choice<S, M>, loss: number): Explanation | string;
}

/** The members of a judge for a game in which a move either keeps the win or loses it. */
export const WIN_OR_LOSE = {
  unit: 'wins',
  thresholds: () => ({ mistake: 1, blunder: 1 }),
} as const;
