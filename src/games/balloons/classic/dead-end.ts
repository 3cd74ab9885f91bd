import {
  colorName,
  copyBoard,
  EMPTY,
  makeBoard,
  type Neighborhood,
  pieceAt,
  type ReadonlyBoard,
} from '../../../engine/board/board';
import { allRegions } from '../../../engine/board/regions';
import { openColumns } from '../../shared/sky/columns';
import { SMALLEST_POP } from '../../shared/sky/rules';
import { flightRulesOf } from '../launch';
import type { BalloonsState } from '../state';

/**
 * Says so, if the game can be neither won nor lost. With one colour left a stack pops at three, so
 * there are cells that no balloon will ever reach. Another colour, an item or a chain could change
 * that, and with any of them this stays silent.
 */
export function deadEnd({
  board,
  options,
  status,
  next,
  drawn = 0,
}: BalloonsState): string | undefined {
  const { around, hasChains } = flightRulesOf(options);
  if (status !== 'playing' || hasChains) return undefined;
  if (board.some((row) => row.some((piece) => piece !== EMPTY && piece !== next))) return undefined;
  if ((options.next ?? []).findLastIndex((color) => color !== next) >= drawn) return undefined;

  const { resting, stops } = reachOf(board, around, next);
  if (openColumns(resting).length === 0) return undefined;
  const filled = board.map((pieces, row) => pieces.map((piece, col) => piece || stops[row][col]));
  const stuck = allRegions(filled, around).find(
    (region) => region.length < SMALLEST_POP || region.every((cell) => !pieceAt(stops, cell)),
  );
  if (!stuck) return undefined;
  const balloon = `${colorName(next)} in column ${stuck[0].col + 1}`;
  return `The low ${balloon} can never pop: a stack bursts before it gets there.`;
}

/** Boards filled with every cell in which a balloon may ever rest, and may ever stop. */
function reachOf(
  board: ReadonlyBoard,
  around: Neighborhood,
  color: number,
): { resting: ReadonlyBoard; stops: ReadonlyBoard } {
  const resting = copyBoard(board);
  const stops = makeBoard(board.length, board[0].length, ({ row }) =>
    row < SMALLEST_POP ? color : EMPTY,
  );
  for (const region of allRegions(board, around)) {
    for (const { row, col } of region) {
      if (pieceAt(board, { row: row + 1, col }) !== EMPTY) continue;
      stops[row + 1][col] = color;
      if (region.length > 1) continue;
      resting[row + 1][col] = color;
      if (row + 2 < board.length) stops[row + 2][col] = color;
    }
  }
  return { resting, stops };
}
