import { EMPTY, type ReadonlyBoard } from '../../engine/board/board';
import type { Seat } from '../../engine/match/versus';
import { sentences } from '../../engine/text/sentences';
import type { Decor } from '../../engine/view/art';
import type { Preview } from '../../engine/view/view';
import { columnsNearBottom } from '../shared/sky/columns';
import { tryFlight } from '../shared/sky/flight';
import { previewFlight } from '../shared/sky/preview';
import { type Attack, attackOf } from './attack';
import { launchOfSeat } from './rules';
import type { DuelMove, DuelState } from './state';

/** A column is in danger once it reaches this near to the bottom row. */
export const DANGER_ROWS = 2;

/** What a release would do. It gives away nothing of the arrivals but their number. */
export interface DuelPreview extends Preview, Attack {
  /** How many incoming balloons would float up after it. */
  readonly arriving: number;
  /** Whether the balloon would rest in the bottom row, and so lose. */
  readonly isFatal: boolean;
}

/** What a release would pop and send. */
export function previewMove(state: DuelState, { side, col }: DuelMove): DuelPreview {
  const { rows, cols } = state.options;
  const { incoming } = state.skies[side];
  const launch = launchOfSeat(state, side);
  const { board, pops } = tryFlight(launch, col);
  const attack = attackOf(pops, board, incoming);
  const isFatal = board[rows - 1][col] !== EMPTY;
  const arriving = pops.length > 0 || isFatal ? 0 : Math.min(incoming, cols);
  const flight = previewFlight(launch, { row: rows - 1, col });
  const text = sentences(
    flight.text,
    attack.canceled > 0 && `Cancels ${attack.canceled}.`,
    attack.sent > 0 && `Sends ${attack.sent}.`,
    arriving > 0 && `Lets ${arriving} in.`,
    isFatal && 'That loses the duel.',
  );
  return { ...flight, ...attack, text, arriving, isFatal };
}

/** What a sky shows beside its balloons: the coming row, and the columns in danger. */
export function decorOf({ skies, comingRow }: DuelState, side: Seat): Decor {
  return {
    waiting: { edge: 'top', pieces: comingRow },
    endangered: endangeredColumns(skies[side].board),
  };
}

/** The columns that two more balloons, or two waves, would bring to the bottom row. */
export function endangeredColumns(board: ReadonlyBoard): number[] {
  return columnsNearBottom(board, DANGER_ROWS);
}
