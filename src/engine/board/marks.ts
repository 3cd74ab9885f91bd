import {
  type Board,
  type Cell,
  cellsWhere,
  EMPTY,
  isColor,
  type Neighborhood,
  neighbors,
  pieceAt,
  put,
  SIDES,
} from './board';
import type { Frame, Show } from '../match/frames';

/** Whether a neighbour has the same colour. False for an empty cell, an item or a gap. */
export function hasMatchingNeighbor(
  board: Board,
  row: number,
  col: number,
  around: Neighborhood = SIDES,
): boolean {
  const color = Math.abs(pieceAt(board, { row, col }));
  return (
    isColor(color) &&
    neighbors(board, { row, col }, around).some((cell) => Math.abs(pieceAt(board, cell)) === color)
  );
}

/** The cells that are marked to pop. */
export function markedCells(board: Board): Cell[] {
  return cellsWhere(board, (piece) => piece < 0);
}

/** Marks the cells to pop, in place. */
export function mark(board: Board, cells: readonly Cell[]): void {
  for (const cell of cells) put(board, cell, -Math.abs(pieceAt(board, cell)));
}

/** Marks the same-coloured neighbours of the cells marked before this call; returns how many. */
export function spreadMarked(board: Board, around: Neighborhood = SIDES): number {
  const reached = cellsWhere(
    board,
    (piece, row, col) =>
      isColor(piece) &&
      around.some(
        (step) => pieceAt(board, { row: row - step.row, col: col - step.col }) === -piece,
      ),
  );
  mark(board, reached);
  return reached.length;
}

/** Empties the marked cells; returns how many. */
export function removeMarked(board: Board): number {
  const cells = markedCells(board);
  for (const cell of cells) put(board, cell, EMPTY);
  return cells.length;
}

/** Unmarks the marked cells; returns how many. */
export function flipNegativeBack(board: Board): number {
  const cells = markedCells(board);
  for (const cell of cells) put(board, cell, -pieceAt(board, cell));
  return cells.length;
}

/** The pop that every game shares: the marked pieces are shown white, then burst for points. */
export function popMarked(
  board: Board,
  points: number,
  show: Show,
  { beat = 'mark', caption }: Partial<Pick<Frame, 'beat' | 'caption'>> = {},
): void {
  const burst = show && markedCells(board).map((at) => ({ ...at, piece: -pieceAt(board, at) }));
  show?.({ board, beat, caption });
  removeMarked(board);
  show?.({ board, beat: 'burst', caption, burst, points });
}
