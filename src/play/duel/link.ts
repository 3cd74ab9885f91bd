import type { DuelMove, DuelOptions, Side } from '../../duel/state';
import type { Refusal } from '../../engine/errors';

/** A wish to host a duel. */
export interface HostRequest {
  readonly role: 'host';
  readonly port?: number;
  /** The address to listen on; by default, every interface. */
  readonly listen?: string;
  readonly options: Partial<DuelOptions>;
  readonly seed: string;
}

/** A wish to join a duel. */
export interface GuestRequest {
  readonly role: 'guest';
  /** As it was typed or pasted: HOST:PORT/CODE, or the host's whole line. */
  readonly address: string;
  /** Set by plain play, which cannot play live. */
  readonly needsTurns?: boolean;
}

export type NetworkRequest = HostRequest | GuestRequest;

/** How a connection stands. */
export type LinkStatus =
  /** A host has no guest yet. Each invitation is a line to send to one, the likeliest first. */
  | { readonly kind: 'waiting'; readonly invitations: readonly string[] }
  | { readonly kind: 'connected' }
  /** The connection is cut, and is given up at `deadline`, by `Date.now()`. */
  | { readonly kind: 'reconnecting'; readonly deadline: number }
  /** The reason is a sentence. Unless a player has simply left, it is a failure. */
  | { readonly kind: 'closed'; readonly reason: string; readonly isFailure: boolean };

/** A duel over the network, round after round. It plays both sides' moves on the session's match. */
export interface Link<Session> {
  readonly status: LinkStatus;
  /** The current round, from when both players are there. A rematch replaces it. */
  readonly session: Session | undefined;
  /** Whether a player has paused the game. Either of them may resume it. */
  readonly isPaused: boolean;
  /** Who has asked for another round. It begins when both have. */
  readonly wantsRematch: Readonly<Record<Side, boolean>>;
  /** Takes a move of the person at this keyboard, or says why not. */
  release(move: DuelMove): Refusal | undefined;
  setPaused(isPaused: boolean): void;
  /** Asks for another round, once this one has ended. */
  offerRematch(): void;
  /** Calls back whenever any of the above, or the match, has changed. Returns a function that stops it. */
  onChange(listener: () => void): () => void;
  /** Tells the other side that this player has left. Closing twice does no harm. */
  close(): void;
  /** Once closed, resolves when the moves that were on their way have come, within a second. */
  drained(): Promise<void>;
}
