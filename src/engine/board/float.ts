import { type Board, EMPTY, isInside, pieceAt, type ReadonlyBoard } from './board';

/** Whether there is a cell above this one, and it is empty. */
export function canMoveUp(board: ReadonlyBoard, row: number, col: number): boolean {
  return isInside(board, { row, col }) && pieceAt(board, { row: row - 1, col }) === EMPTY;
}

/** Moves the piece up one row, in place. A piece that cannot move up stays where it is. */
export function moveUp(board: Board, row: number, col: number): void {
  if (!canMoveUp(board, row, col)) return;
  board[row - 1][col] = board[row][col];
  board[row][col] = EMPTY;
}
