import type { Match } from '../engine/match/match';
import type { Session } from './session';

/** What the screen, or plain play, is asked to open with. */
export type Opening =
  | { readonly kind: 'menu' }
  | { readonly kind: 'new' | 'resume'; readonly session: Session }
  | { readonly kind: 'replay'; readonly match: Match };

/** How it ended. */
export interface Closing {
  /** The games that were played, in order. */
  readonly sessions: readonly Session[];
  /** The exit status. */
  readonly status: number;
}
