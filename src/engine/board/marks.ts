import {
  type Board,
  type Cell,
  cellsWhere,
  EMPTY,
  isColor,
  type Neighborhood,
  pieceAt,
  type PlacedPiece,
  put,
  type ReadonlyBoard,
  SIDES,
  stepFrom,
} from './board';
import type { EventLog, PopEvent } from './events';

/** Whether a neighbour has the same colour. False for an empty cell, an item or a gap. */
export function hasMatchingNeighbor(
  board: ReadonlyBoard,
  row: number,
  col: number,
  around: Neighborhood = SIDES,
): boolean {
  const colorAt = (step: Cell): number =>
    Math.abs(pieceAt(board, { row: row + step.row, col: col + step.col }));
  const color = Math.abs(pieceAt(board, { row, col }));
  return isColor(color) && around.some((step) => colorAt(step) === color);
}

/** The cells that are marked to pop. */
function markedCells(board: ReadonlyBoard): Cell[] {
  return cellsWhere(board, (piece) => piece < 0);
}

/** Marks the cells to pop, in place. */
export function mark(board: Board, cells: readonly Cell[]): void {
  for (const cell of cells) put(board, cell, -Math.abs(pieceAt(board, cell)));
}

/**
 * Marks the same-coloured neighbours of the cells marked before this call; returns how many.
 * A caller who knows which cells were marked last passes them as `latest`, which saves a scan of
 * the board. That list is left holding the newly marked cells, ready for the next call.
 */
export function spreadMarked(
  board: Board,
  around: Neighborhood = SIDES,
  latest: Cell[] = markedCells(board),
): number {
  for (const from of latest.splice(0)) {
    const color = -pieceAt(board, from);
    if (!isColor(color)) continue;
    for (const step of around) {
      const cell = stepFrom(from, step);
      if (pieceAt(board, cell) !== color) continue;
      put(board, cell, -color);
      latest.push(cell);
    }
  }
  return latest.length;
}

/** Empties the marked cells, which the caller may already know; returns how many. */
export function removeMarked(board: Board, cells: readonly Cell[] = markedCells(board)): number {
  for (const cell of cells) put(board, cell, EMPTY);
  return cells.length;
}

/** Unmarks the marked cells, or only the given ones among them; returns how many. */
export function flipNegativeBack(
  board: Board,
  cells: readonly Cell[] = markedCells(board),
): number {
  for (const cell of cells) put(board, cell, -pieceAt(board, cell));
  return cells.length;
}

/** Takes the marked pieces off and logs their pop. Returns them in reading order. */
export function popMarked(
  board: Board,
  log: EventLog,
  details: Omit<PopEvent, 'kind' | 'pieces'>,
): PlacedPiece[] {
  const pieces = markedCells(board).map(({ row, col }) => ({ row, col, piece: -board[row][col] }));
  removeMarked(board, pieces);
  for (const left of details.leaves ?? []) put(board, left, left.piece);
  log?.push({ kind: 'pop', pieces, ...details });
  return pieces;
}
