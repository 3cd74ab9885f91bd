import type { Board } from '../../engine/board/board';
import type { DiceState } from '../../engine/dice';
import type { GameState } from '../../engine/match/state';
import type { Seat } from '../../engine/match/versus';
import type { Options } from '../../engine/options/option';

/** A release: whose it is, and its column from 0. As text it is `a3` or `b5`. */
export interface DuelMove {
  readonly side: Seat;
  readonly col: number;
}

/** The options of a duel, with its defaults filled in. */
export interface DuelOptions extends Options {
  readonly rows: number;
  readonly cols: number;
  /** Whether `a` and `b` must alternate. */
  readonly turns?: boolean;
}

/** One player's half of a duel. */
export interface Sky {
  readonly board: Board;
  /** The two balloons in view, the next one first. */
  readonly queue: readonly number[];
  /** How many balloons the other player has sent that have yet to arrive. */
  readonly incoming: number;
  readonly score: number;
  /** How many balloons its pops have sent in all, counting those that cancelled incoming ones. */
  readonly sent: number;
  /** The most links that one release has had. */
  readonly longestChain: number;
  /** The dice of its balloons and of its arrivals. Both skies start with the same. */
  readonly queueDice: DiceState;
  readonly arrivalDice: DiceState;
}

/**
 * A duel. The `board`, `score`, `pops` and `status` that every game has are those of `a`: `won` if
 * `a` has won, and `over` after a loss or a draw. `dice` deals the waves.
 */
export interface DuelState extends GameState {
  readonly options: DuelOptions;
  readonly skies: Readonly<Record<Seat, Sky>>;
  /** How many waves have come. */
  readonly wave: number;
  /** The releases, by the two together, that remain before the next one. */
  readonly waveIn: number;
  readonly comingRow: readonly number[];
  /** Whose turn it is where they alternate: the player who did not make the last move. */
  readonly toMove: Seat;
  readonly winner?: Seat | 'draw';
  /** What put a balloon in the loser's bottom row. */
  readonly decidedBy?: 'release' | 'arrival' | 'wave';
}

/** The options of a duel of the usual size, live or by turns. */
export function usualDuel(turns: boolean): Partial<DuelOptions> {
  return turns ? { turns } : {};
}
