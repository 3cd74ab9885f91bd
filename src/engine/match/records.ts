// How a game brings its own records, such as a ladder or a collection, without loading its rules.
import type { Options, StoredOptions } from '../options/option';
import type { ChosenOptions } from './results';
import type { Status } from './state';
import type { Seat, Winner } from './versus';

/** A few facts about a final state, which are stored with the match. */
export type Outcome = Readonly<Record<string, number | string | readonly string[]>>;

/** Who had a seat: a person at this keyboard, a rival of some level, or someone over the network. */
interface PastPlayer {
  readonly kind: 'person' | 'rival' | 'remote';
  readonly level?: number;
}

/** What a game's records are told of a match in the history. One that was discarded is `playing`. */
export interface PastMatch {
  readonly options: StoredOptions;
  readonly status: Status;
  readonly ranked: boolean;
  readonly usedUndo: boolean;
  readonly usedTip: boolean;
  /** Whether it began with options that had yet to be won. */
  readonly locked?: boolean;
  readonly outcome?: Outcome;
  /** Each of its endings, as things stood then. An undo can lead to more than one. */
  readonly lines?: readonly PastMatch[];
  /** In a game for two. */
  readonly duel?: {
    readonly seats: Readonly<Record<Seat, PastPlayer>>;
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

/** What a win has opened. */
export interface Unlock {
  /** A sentence for each thing. */
  readonly lines: readonly string[];
  /** The start that tries it out, and that start as in "Type n for ...". */
  readonly options: Options;
  readonly words: string;
}

/** The starts of a game that have to be won. */
export interface Locks {
  isOpen(options: ChosenOptions, tally: Tally): boolean;
  /** What an ending was the first to open. The tally has counted it already. */
  openedBy(ending: PastMatch, tally: Tally): Unlock | undefined;
}

/** Values of options, by the options' names. */
export type Offers = Readonly<Partial<Record<string, readonly number[]>>>;

/** A game's own records. The history's cache keeps their tally, so they are quick at any length. */
export interface Records {
  /** Raised whenever `count` changes, so that the history is counted again. */
  readonly revision: number;
  /** How many of the game's latest matches can be listed. */
  readonly latest?: number;
  /** Counts one match, ranked or not. */
  count(match: PastMatch, tally: Tally): void;
  /** The fields that it adds to `scores --json`. */
  report?(tally: Tally): object;
  /** The values that the screens offer for some number options, by name. A flag takes any. */
  offers?(tally: Tally, chosen: ChosenOptions): Offers;
  readonly locks?: Locks;
}
