import {
  type Cell,
  EMPTY,
  pieceAt,
  type ReadonlyBoard,
  sameCell,
} from '../../../engine/board/board';
import type { TurnEvent } from '../../../engine/board/events';
import { type Pop, totalCount, totalPoints } from '../../../engine/board/pops';
import { sentences } from '../../../engine/text/sentences';
import { plural } from '../../../engine/text/words';
import type { Preview } from '../../../engine/view/view';
import { countLinks, type Flight, type Launch, tryFlight } from './flight';

/** What a release would do. `describeRest` tells what the rest of the turn would bring. */
export function previewFlight(
  launch: Launch,
  cursor: Cell,
  describeRest?: (flight: Flight & { board: ReadonlyBoard }) => string | undefined,
): Preview {
  if (pieceAt(launch.board, cursor) !== EMPTY) return { text: 'This column is full.' };
  const events: TurnEvent[] = [];
  const { col } = cursor;
  const flight = tryFlight(launch, col, events);
  const { stop, pops } = flight;
  const [popping = [], ...laterLinks] = linksOf(events, launch.board[0].length);
  const below = launch.board.length - 1 - stop.row;
  const points = totalPoints(pops);
  return {
    held: { ...cursor, piece: launch.color },
    landing: sameCell(stop, cursor) ? undefined : { ...stop, piece: launch.color },
    path: Array.from({ length: below }, (_, index) => ({ row: stop.row + 1 + index, col })),
    popping,
    laterLinks,
    points,
    text: sentences(
      `Stops in row ${stop.row + 1}${describeResult(pops.filter(({ link }) => !link))}.`,
      countLinks(pops) > 1 && `A chain follows: ${points} in all.`,
      describeRest?.(flight),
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
