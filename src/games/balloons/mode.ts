import type { ReadonlyBoard } from '../../engine/board/board';
import type { EventLog } from '../../engine/board/events';
import type { Dice } from '../../engine/dice';
import type { ExtraReportFields, Ratings, Solutions } from '../../engine/match/game';
import type { Outcome } from '../../engine/match/records';
import type { HasResults } from '../../engine/match/results';
import type { Options } from '../../engine/options/option';
import type { ModeInfo, View } from '../../engine/view/view';
import type { Flight } from '../shared/sky/flight';
import type { BalloonsOptions, BalloonsState } from './state';

/** What a mode adds to the view that all modes share. */
export interface ModeView<S extends BalloonsState> extends Pick<
  View<S, number>,
  'fields' | 'ending' | 'lesson' | 'deadEnd' | 'subtitle' | 'decor' | 'tellDecor'
> {
  /** What the end of the turn would bring after a flight, for the preview. */
  previewEndOfTurn?(state: S, flight: Flight & { board: ReadonlyBoard }): string | undefined;
  /** What the end of the turn brought, in sentences that follow those of the flight. */
  describeEndOfTurn?(before: S, after: S): string;
}

/** A mode of Balloon Bash. A balloon flies alike in all of them; a mode decides the rest. */
export interface BalloonsMode<S extends BalloonsState = BalloonsState> extends HasResults {
  readonly info: Omit<ModeInfo, 'mode'>;
  readonly view: ModeView<S>;
  /** Adds the options that the given ones imply, or throws an `InputError` if they do not go together. */
  complete?(given: Options): Options;
  deal(options: BalloonsOptions, dice: Dice): S;
  /** Is given the board, score and pops after a flight up `col`. Tests the end, and takes a balloon. */
  endTurn(landed: S, log: EventLog, col: number): S;
  facts(state: S): ExtraReportFields;
  outcome?(state: S): Outcome;
  rate(state: S, columns: readonly number[]): Ratings<number>;
  solutions?(state: S): Solutions<number>;
}
