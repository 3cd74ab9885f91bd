// How a game brings its own records, such as a ladder or a collection, without loading its rules.
import type { StoredOptions } from './record';
import type { Status } from './state';
import type { Seat, Winner } from './versus';

/** A few facts about a final state, which are stored with the match. */
export type Outcome = Readonly<Record<string, number | string | readonly string[]>>;

/** Who had a seat: a person at this keyboard, a rival of some level, or someone over the network. */
interface Occupant {
  readonly kind: 'person' | 'rival' | 'remote';
  readonly level?: number;
}

/** What a game's records are told of a match in the history. One that was discarded is `playing`. */
export interface PastMatch {
  readonly options: StoredOptions;
  readonly status: Status;
  readonly score: number;
  readonly ranked: boolean;
  readonly usedUndo: boolean;
  readonly usedTip: boolean;
  readonly daily?: string;
  readonly outcome?: Outcome;
  /** In a game for two. */
  readonly duel?: {
    readonly seats: Readonly<Record<Seat, Occupant>>;
    readonly winner?: Winner;
    readonly longestChain: number;
  };
}

/** Named figures that only grow, and come out the same in whatever order matches are counted. */
export class Tally {
  private readonly figures: Map<string, number>;

  constructor(figures: Readonly<Record<string, number>> = {}) {
    this.figures = new Map(Object.entries(figures));
  }

  /** A figure; 0 if nothing has counted towards it. */
  get(name: string): number {
    return this.figures.get(name) ?? 0;
  }

  /** Adds to a sum. */
  add(name: string, amount = 1): void {
    this.figures.set(name, this.get(name) + amount);
  }

  /** Keeps the highest value. */
  raise(name: string, value: number): void {
    this.figures.set(name, Math.max(this.get(name), value));
  }

  toJSON(): Record<string, number> {
    return Object.fromEntries(this.figures);
  }
}

/** A game's own records. The history's cache keeps their tally, so they are quick at any length. */
export interface Records {
  /** Raised whenever `count` changes, so that the history is counted again. */
  readonly revision: number;
  /** How many of the game's latest matches can be listed. */
  readonly latest?: number;
  /** Counts one match, ranked or not. */
  count(match: PastMatch, tally: Tally): void;
}
