import type { ReadonlyBoard } from '../../engine/board/board';
import type { Log } from '../../engine/board/events';
import type { Dice } from '../../engine/dice';
import type { Facts, Solutions, Tip } from '../../engine/match/game';
import type { Options } from '../../engine/options/option';
import type { View, Way } from '../../engine/view/view';
import type { Flight } from './flight/flight';
import type { BalloonsOptions, BalloonsState } from './state';

/** What a mode adds to the view that all modes share. */
export interface ModeView<S extends BalloonsState> extends Pick<
  View<S, number>,
  'fields' | 'ending' | 'lesson' | 'deadEnd' | 'subtitle' | 'decor' | 'tellDecor'
> {
  /** What the end of the turn would bring after a flight, for the preview. */
  foretell?(state: S, flight: Flight & { board: ReadonlyBoard }): string | undefined;
  /** What the end of the turn brought, in sentences that follow those of the flight. */
  tellEndOfTurn?(before: S, after: S): string;
}

/** A way to play. A balloon flies alike in all of them; a mode decides the rest. */
export interface Mode<S extends BalloonsState = BalloonsState> {
  readonly way: Omit<Way, 'mode'>;
  readonly view: ModeView<S>;
  /** Adds what the given options stand for, or throws an `InputError` if they do not go together. */
  complete?(given: Options): Options;
  deal(options: BalloonsOptions, dice: Dice): S;
  /** Is given the board, score and pops after a flight up `col`. Tests the end, and takes a balloon. */
  endTurn(landed: S, log: Log, col: number): S;
  facts(state: S): Facts;
  hint(state: S): Tip<number>;
  solutions?(state: S): Solutions<number>;
}
