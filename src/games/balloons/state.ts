import type { GameState } from '../../engine/match/state';
import type { Options } from '../../engine/options/option';
import type { ChainPop } from '../shared/sky/flight';

/** The options of Balloon Bash, with its defaults filled in. */
export interface BalloonsOptions extends Options {
  readonly rows: number;
  readonly cols: number;
  readonly colors: number;
  readonly chains?: boolean;
  /** How many waves have come when a storm starts. */
  readonly wave?: number;
}

/** A game of Balloon Bash, in any mode. */
export interface BalloonsState extends GameState {
  readonly options: BalloonsOptions;
  readonly pops: readonly ChainPop[];
  /** The colour of the next balloon; none once the game is won. */
  readonly next: number;
  /** The colours in view behind it. */
  readonly queue: readonly number[];
  /** The place in `options.next` of the colour to draw next. That list may be too long to copy. */
  readonly drawn?: number;
}
