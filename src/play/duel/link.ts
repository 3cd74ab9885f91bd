import type { DuelMove, DuelOptions } from '../../duel/state';
import type { Refusal } from '../../engine/errors';

/** A duel over the network that has yet to be connected. */
export type NetworkRequest =
  | {
      readonly role: 'host';
      readonly port?: number;
      /** The address to listen on; by default, every interface. */
      readonly listen?: string;
      readonly options: Partial<DuelOptions>;
      readonly seed: string;
    }
  /** The address is as it was typed: HOST:PORT/CODE. */
  | { readonly role: 'guest'; readonly address: string };

/** The connection of a duel over the network. It plays both sides' moves on the session's match. */
export interface DuelLink {
  /** Takes a move of the person at this keyboard, or says why not. */
  release(move: DuelMove): Refusal | undefined;
}
