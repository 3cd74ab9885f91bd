import type { Game } from '../../engine/match/game';
import type { Match } from '../../engine/match/match';
import type { ReviewTask } from '../analysis/review-task';
import type { DuelLink, DuelSession } from '../duel/session';
import type { StoredSeats } from '../duel/seats';
import type { Session } from './session';

/** A review, at some move or else at its first mistake. A `task` brings the work done so far. */
export interface ReviewOpening {
  readonly kind: 'review';
  readonly match: Match;
  readonly task?: ReviewTask;
  readonly move?: number;
}

/** What the screen, or plain play, is asked to open. A course opens as the map of its levels. */
export type Opening =
  | { readonly kind: 'menu' }
  /** A game of practice has the review that it came from as its `origin`. */
  | { readonly kind: 'new' | 'resume'; readonly session: Session; readonly origin?: ReviewOpening }
  | { readonly kind: 'duel'; readonly duel: DuelSession }
  /** A duel over the network, which begins once the other side is there. */
  | { readonly kind: 'connect'; readonly link: DuelLink }
  | { readonly kind: 'course'; readonly game: Game }
  /** The calendar of the dailies, open at a day or else at today. */
  | { readonly kind: 'calendar'; readonly day?: string }
  | ReviewOpening
  /** With `measured`, the match is the par that `measured` was held against. A duel may have `seats`. */
  | {
      readonly kind: 'replay';
      readonly match: Match;
      readonly measured?: Match;
      readonly seats?: StoredSeats;
    };
