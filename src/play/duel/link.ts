import type { DuelOptions } from '../../games/duel/state';
import type { Session } from '../session/session';

/** A wish to host a duel. */
export interface HostRequest {
  readonly role: 'host';
  readonly port?: number;
  /** The address to listen on; by default, every interface. */
  readonly listen?: string;
  readonly options: Partial<DuelOptions>;
  readonly seed: string;
  readonly firstTo?: number;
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

/** A host's wait for a guest. */
export interface OpenInvitation {
  /** The lines to send to a friend, one for each address, the likeliest first. */
  readonly lines: readonly string[];
  /** Calls back when a guest has taken the other seat. */
  onAccepted: (session: Session) => void;
  /** Stops waiting, unless a guest has come. */
  withdraw(): void;
}
