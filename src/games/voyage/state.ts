import type { DiceState } from '../../engine/dice';
import type { GameState } from '../../engine/match/state';
import type { ChainPop } from '../shared/sky/flight';
import type { VoyageOptions } from './starts';

/** The balloon in a slot of the hand goes up a column. Both count from 0. */
export interface ReleaseMove {
  readonly kind: 'release';
  readonly slot: number;
  readonly col: number;
}

/** `index` counts the offers, or the charms that are held, from 0. */
export type ShopMove =
  { readonly kind: 'buy' | 'sell'; readonly index: number } | { readonly kind: 'reroll' | 'next' };

export type VoyageMove = ReleaseMove | ShopMove;

/** A charm or a change to the bag, for sale. */
export interface Offer {
  readonly id: string;
  readonly kind: 'charm' | 'bag';
  readonly price: number;
}

/** What one sky of the route holds. */
export interface RouteSky {
  readonly target: number;
  /** The level of the rival who guards it, from 1 for Puff to 5 for Tempest. */
  readonly rival?: number;
  /** The id of the rival's trick, from the shop before that sky on. */
  readonly trick?: string;
}

/** Some coins that a sky paid, and a few words of why, such as "4 releases left". */
export interface Payment {
  readonly why: string;
  readonly coins: number;
}

/** A release that is remembered. */
export interface BestRelease {
  readonly sky: number;
  readonly points: number;
  readonly mult: number;
  readonly total: number;
}

/**
 * A voyage. In a shop, the board, `sky`, `target` and `skyScore` are still those of the sky that
 * was won, while `trick` is already that of the next one.
 */
export interface VoyageState extends GameState {
  readonly options: VoyageOptions;
  readonly pops: readonly ChainPop[];
  readonly phase: 'sky' | 'shop';
  /** From 1. */
  readonly sky: number;
  readonly route: readonly RouteSky[];
  readonly target: number;
  readonly trick: string | null;
  readonly skyScore: number;
  readonly releasesLeft: number;
  /** The column of this sky's last release. */
  readonly lastColumn?: number;
  /** The row that pushes in next; `null` while it is hidden. */
  readonly comingRow: readonly number[] | null;

  /** Every balloon that the player owns, sorted. */
  readonly bag: readonly number[];
  readonly hand: readonly number[];
  /** What is left to draw, the next one first. Players may see only `leftInBag`. */
  readonly drawOrder: readonly number[];

  readonly coins: number;
  /** The ids of the charms that are held. */
  readonly charms: readonly string[];
  /** What each of them has counted, in the same order. */
  readonly counts: readonly number[];
  /** The ids of all the charms that have been held, sold ones included. */
  readonly everHeld: readonly string[];

  /** Empty in a sky. An offer that is bought leaves the list. */
  readonly offers: readonly Offer[];
  readonly rerollPrice: number;
  /** What the last sky that was won paid. */
  readonly payments: readonly Payment[];
  readonly bestRelease?: BestRelease;

  /** It never changes: the dice of each sky, shop and shuffle are made from it. */
  readonly seedDice: DiceState;
  /** In a sky they deal its rows, and in a shop its offers. */
  readonly dice: DiceState;
}

/** What a player takes into a sky. */
export type Kit = Pick<VoyageState, 'charms' | 'counts' | 'bag'>;
