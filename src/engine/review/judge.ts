import type { Tip } from '../match/game';
import type { GameState } from '../match/state';
import type { Field } from '../view/view';

/** What a loss is counted in: moves until the win, wins thrown away, or points. */
export type LossUnit = 'moves' | 'wins' | 'points';

/** A move that was played, and the best one that the game's search found in its place. */
export interface Choice<S extends GameState, M> {
  readonly state: S;
  readonly played: M;
  readonly best: Tip<M>;
  /** What the game's ratings make of the two moves. */
  readonly playedValue: number;
  readonly bestValue: number;
  /** Where the match stands after its last move. */
  readonly lastState: S;
}

/** What a review needs to know about one game or mode, beside its ratings. */
export interface Judge<S extends GameState = GameState, M = unknown> {
  readonly unit: LossUnit;
  /** Set where the best move usually stays open, so that missing it again is not charged again. */
  readonly chargesOnce?: boolean;
  /** For a move of a kind that is not judged: what to say of it. */
  leavesOut?(state: S, move: M): string | undefined;
  /** What a review shows beside the board, where the usual choice of the panel's items is too little. */
  fields?(state: S): Field[];
  /** The least loss that makes a move a mistake, and a blunder. */
  thresholds(state: S): { readonly mistake: number; readonly blunder: number };
  /** What the move cost. Without this, it is the difference between the two values. */
  loss?(choice: Choice<S, M>): number;
  /** Why the best move was better, in a sentence or two that are true of this position. */
  explain(choice: Choice<S, M>, loss: number): string;
}

/** The members of a judge for a game in which a move either keeps the win or loses it. */
export const WIN_OR_LOSE = {
  unit: 'wins',
  thresholds: () => ({ mistake: 1, blunder: 1 }),
} as const;
