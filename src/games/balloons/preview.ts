import { type Cell, EMPTY, pieceAt, sameCell } from '../../engine/board/board';
import type { TurnEvent } from '../../engine/board/events';
import { type Pop, totalCount, totalPoints } from '../../engine/board/pops';
import { sentences } from '../../engine/text/sentences';
import { plural } from '../../engine/text/words';
import type { Preview } from '../../engine/view/view';
import { countLinks, tryFlight } from './flight/flight';
import { modeIn } from './modes';
import type { BalloonsState } from './state';

/** What a release would do. */
export function preview(state: BalloonsState, cursor: Cell): Preview {
  if (pieceAt(state.board, cursor) !== EMPTY) return { text: 'This column is full.' };
  const events: TurnEvent[] = [];
  const { col } = cursor;
  const flight = tryFlight(state, col, events);
  const { stop, pops } = flight;
  const [popping = [], ...laterLinks] = linksOf(events, state.board[0].length);
  const below = state.board.length - 1 - stop.row;
  const points = totalPoints(pops);
  return {
    held: { ...cursor, piece: state.next },
    landing: sameCell(stop, cursor) ? undefined : { ...stop, piece: state.next },
    path: Array.from({ length: below }, (_, index) => ({ row: stop.row + 1 + index, col })),
    popping,
    laterLinks,
    points,
    text: sentences(
      `Stops in row ${stop.row + 1}${describeResult(pops.filter(({ link }) => !link))}.`,
      countLinks(pops) > 1 && `A chain follows: ${points} in all.`,
      modeIn(state.options).view.previewEndOfTurn?.(state, flight),
    ),
  };
}

/** What each link pops, traced back through the rises to where those balloons hang now. */
function linksOf(events: readonly TurnEvent[], cols: number): Cell[][] {
  const origins = new Map<number, Cell>();
  const originOf = ({ row, col }: Cell): Cell => origins.get(row * cols + col) ?? { row, col };
  const links: Cell[][] = [];
  for (const event of events) {
    if (event.kind === 'pop') {
      const at = (event.link ?? 1) - 1;
      links[at] = (links.at(at) ?? []).concat(event.pieces.map(originOf));
    } else if (event.kind === 'move' && event.motion === 'glide') {
      const risen = event.movements.map(({ from, to }) => ({ to, origin: originOf(from) }));
      for (const { to, origin } of risen) origins.set(to.row * cols + to.col, origin);
    }
  }
  return links;
}

function describeResult(pops: readonly Pop[]): string {
  if (pops.length === 0) return '';
  const [count, points] = [totalCount(pops), plural(totalPoints(pops), 'point')];
  return count > 0 ? ` and pops ${count} for ${points}` : ` and earns ${points}`;
}
