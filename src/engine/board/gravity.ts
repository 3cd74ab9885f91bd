import { type Board, EMPTY, GAP, isInside, pieceAt, type ReadonlyBoard } from './board';
import { type EventLog, logMovements, type Movement } from './events';

/** The side toward which empty columns close. */
export type Edge = 'left' | 'right';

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

/**
 * Lets every piece fall as far as it can, past gaps, in place. With `refill`, new pieces enter
 * from the top, drawn column by column from the left, the lowest first.
 */
export function fall(board: Board, log: EventLog, refill?: () => number, caption?: string): void {
  const movements: Movement[] = [];
  for (let col = 0; col < board[0].length; col++) {
    let source = board.length - 1;
    for (let row = board.length - 1; row >= 0; row--) {
      if (board[row][col] === GAP) continue;
      while (source >= 0 && (board[source][col] === EMPTY || board[source][col] === GAP)) source--;
      if (source < 0 && !refill) break;
      if (source !== row) {
        board[row][col] = source < 0 && refill ? refill() : board[source][col];
        if (source >= 0) board[source][col] = EMPTY;
        if (log) {
          movements.push({ piece: board[row][col], from: { row: source, col }, to: { row, col } });
        }
      }
      source--;
    }
  }
  logMovements(log, 'fall', movements, caption);
}

/** Closes the empty columns of a board whose pieces have fallen, in place. */
export function closeColumns(board: Board, toward: Edge, log: EventLog): void {
  const columns = [...board[0].keys()];
  if (toward === 'right') columns.reverse();
  const movements: Movement[] = [];
  const filled = columns.filter((col) => board[board.length - 1][col] !== EMPTY);
  filled.forEach((from, index) => {
    const col = columns[index];
    for (let row = board.length - 1; from !== col && row >= 0 && board[row][from]; row--) {
      board[row][col] = board[row][from];
      board[row][from] = EMPTY;
      if (log) {
        movements.push({ piece: board[row][col], from: { row, col: from }, to: { row, col } });
      }
    }
  });
  logMovements(log, 'glide', movements);
}
