import {
  type Board,
  type Cell,
  cellsWhere,
  EMPTY,
  isColor,
  type Neighborhood,
  neighbors,
  pieceAt,
  type PlacedPiece,
  put,
  type ReadonlyBoard,
  SIDES,
} from './board';
import type { EventLog, PopEvent } from './events';

/** Whether a neighbour has the same colour. False for an empty cell, an item or a gap. */
export function hasMatchingNeighbor(
  board: ReadonlyBoard,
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
function markedCells(board: ReadonlyBoard): Cell[] {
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

/** The pop that every game shares: takes the marked pieces off, and returns them in reading order. */
export function popMarked(
  board: Board,
  log: EventLog,
  details: Omit<PopEvent, 'kind' | 'pieces'>,
): PlacedPiece[] {
  const pieces = markedCells(board).map(({ row, col }) => ({ row, col, piece: -board[row][col] }));
  for (const cell of pieces) put(board, cell, EMPTY);
  for (const left of details.leaves ?? []) put(board, left, left.piece);
  log?.push({ kind: 'pop', pieces, ...details });
  return pieces;
}
