import type { Game } from '../../engine/match/game';
import type { Match } from '../../engine/match/match';
import type { Seat } from '../../engine/match/versus';
import type { StoredRound } from '../../store/formats';
import type { OpenInvitation } from '../duel/link';
import type { ReviewTask } from '../jobs/review-task';
import type { Profile, Wish } from '../online/visitor';
import type { Session } from './session';

/** A review, at some move or else at its first mistake. A `task` brings the work done so far. */
export interface ReviewRoute {
  readonly kind: 'review';
  readonly match: Match;
  /** In a game for two, whose moves are judged; by default `a`'s. */
  readonly seat?: Seat;
  readonly task?: ReviewTask;
  readonly move?: number;
}

/** A game to play back. With `measured`, it is the par that `measured` was held against. */
export interface ReplayRoute {
  readonly kind: 'replay';
  readonly match: Match;
  readonly measured?: Match;
  /** In a game for two. */
  readonly round?: StoredRound;
}

/** What the screen, or plain play, is asked to open. A course opens as the map of its levels. */
export type Route =
  /** In plain play, a `choice` may have been typed already. */
  | { readonly kind: 'menu'; readonly choice?: string }
  /** A game of practice has the review that it came from as its `origin`. */
  | { readonly kind: 'new' | 'resume'; readonly session: Session; readonly origin?: ReviewRoute }
  /** A duel over the network, which begins once a guest is there. */
  | { readonly kind: 'invitation'; readonly invitation: OpenInvitation }
  | { readonly kind: 'course'; readonly game: Game }
  /** Today's dailies with their calendar, or those of another day. */
  | { readonly kind: 'calendar'; readonly day?: string }
  /** A server's lobby, in which a `wish` is made at once. */
  | { readonly kind: 'lobby'; readonly wish?: Wish }
  /** The games of another player of a server, as they are played. */
  | { readonly kind: 'watch'; readonly player: Profile }
  | ReviewRoute
  | ReplayRoute;
