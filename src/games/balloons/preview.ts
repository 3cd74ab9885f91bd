import { type Cell, EMPTY, pieceAt, sameCell } from '../../engine/board/board';
import type { TurnEvent } from '../../engine/board/events';
import { type Pop, totalCount, totalPoints } from '../../engine/board/pops';
import { sentences } from '../../engine/text/sentences';
import { plural } from '../../engine/text/words';
import type { Preview } from '../../engine/view/view';
import { countLinks, tryFlight } from './flight/flight';
import { modeIn } from './modes';
import type { BalloonsState } from './state';

/** What a release would do. The later links of a chain pop on another board, so they stay unlit. */
export function preview(state: BalloonsState, cursor: Cell): Preview {
  if (pieceAt(state.board, cursor) !== EMPTY) return { text: 'This column is full.' };
  const events: TurnEvent[] = [];
  const { col } = cursor;
  const flight = tryFlight(state, col, events);
  const { stop, pops } = flight;
  const lit = events.flatMap((event) => (event.kind === 'pop' && !event.link ? event.pieces : []));
  const below = state.board.length - 1 - stop.row;
  const points = totalPoints(pops);
  return {
    held: { ...cursor, piece: state.next },
    landing: sameCell(stop, cursor) ? undefined : { ...stop, piece: state.next },
    path: Array.from({ length: below }, (_, index) => ({ row: stop.row + 1 + index, col })),
    popping: lit.map(({ row, col }) => ({ row, col })),
    points,
    text: sentences(
      `Stops in row ${stop.row + 1}${describeResult(pops.filter(({ link }) => !link))}.`,
      countLinks(pops) > 1 && `A chain follows: ${points} in all.`,
      modeIn(state.options).view.previewEndOfTurn?.(state, flight),
    ),
  };
}

function describeResult(pops: readonly Pop[]): string {
  if (pops.length === 0) return '';
  const [count, points] = [totalCount(pops), plural(totalPoints(pops), 'point')];
  return count > 0 ? ` and pops ${count} for ${points}` : ` and earns ${points}`;
}
