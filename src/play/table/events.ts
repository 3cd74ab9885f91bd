import type { GameState } from '../../engine/match/state';
import type { Turn } from '../../engine/match/turn';
import type { RoundResult, Seat } from '../../engine/match/versus';

/** A move that has just been made, or made again by a redo. */
export interface MoveMade<S extends GameState = GameState> {
  readonly kind: 'move';
  readonly seat: Seat;
  readonly before: S;
  readonly turn: Turn<S>;
}

/** What a table tells those who watch it. */
export type TableEvent<S extends GameState = GameState> =
  | MoveMade<S>
  | { readonly kind: 'undo' }
  /** A move that was shown ahead of the host's word has now entered the match. */
  | { readonly kind: 'confirm' }
  /** A round of a game for two has ended. It follows the move or the change that ended it. */
  | { readonly kind: 'result'; readonly result: RoundResult }
  /** A rematch has taken the place of the match. */
  | { readonly kind: 'round' }
  /** Anything else: a pause, the count, an aim, a balloon that is ready, a wish for a rematch, or the connection. */
  | { readonly kind: 'change' };

/** Whether everyone is at a table. */
export type TableStatus =
  | { readonly kind: 'seated' }
  /** A player's connection is cut, and is given up at `deadline`, by the table's clock. Its `seat`, if that is known, then loses. */
  | { readonly kind: 'reconnecting'; readonly deadline: number; readonly seat?: Seat }
  /** The reason is a sentence. Unless a player has simply left, it is a failure. */
  | { readonly kind: 'closed'; readonly reason: string; readonly isFailure: boolean };
