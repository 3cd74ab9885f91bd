import type { Game } from '../../engine/match/game';
import type { Match } from '../../engine/match/match';
import type { Session } from './session';

/** What the screen, or plain play, is asked to open. A course opens as the map of its levels. */
export type Opening =
  | { readonly kind: 'menu' }
  | { readonly kind: 'new' | 'resume'; readonly session: Session }
  | { readonly kind: 'course'; readonly game: Game }
  /** With a `rival`, the match is the par that the rival's game was measured against. */
  | { readonly kind: 'replay'; readonly match: Match; readonly rival?: Match };
