import { colorsOnBoard, type ReadonlyBoard } from '../../engine/board/board';
import type { ChainPop } from '../shared/sky/flight';
import { SMALLEST_POP } from '../shared/sky/rules';

/** The balloons that a release sends. */
export interface Attack {
  /** Those that take as many off the sender's own incoming ones. */
  readonly canceled: number;
  /** The rest, which join the other player's incoming ones. */
  readonly sent: number;
  /** Whether the release cleared the sky, which sends a row more. */
  readonly isClearSky: boolean;
}

/** How many balloons a region sends when it pops in some link of a chain, counted from 1. */
export function sentByRegion(size: number, link: number, cols: number): number {
  return size - SMALLEST_POP + cols * (link - 1);
}

/** The attack of a release, from its pops, the board after it and the sender's incoming balloons. */
export function attackOf(
  pops: readonly ChainPop[],
  board: ReadonlyBoard,
  incoming: number,
): Attack {
  const cols = board[0].length;
  const isClearSky = colorsOnBoard(board).length === 0;
  const total = pops.reduce(
    (sum, { count, link = 1 }) => sum + sentByRegion(count, link, cols),
    isClearSky ? cols : 0,
  );
  const canceled = Math.min(total, incoming);
  return { canceled, sent: total - canceled, isClearSky };
}
