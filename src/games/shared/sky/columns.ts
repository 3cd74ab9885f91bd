import {
  type Board,
  cellsWhere,
  copyBoard,
  EMPTY,
  type ReadonlyBoard,
} from '../../../engine/board/board';
import { type EventLog, logMovements } from '../../../engine/board/events';

/** The rows down to a column's lowest piece. */
export function columnHeight(board: ReadonlyBoard, col: number): number {
  return board.findLastIndex((pieces) => pieces[col] !== EMPTY) + 1;
}

/** The columns whose bottom cell is empty. */
export function openColumns(board: ReadonlyBoard): number[] {
  const bottom = board[board.length - 1];
  return [...bottom.keys()].filter((col) => bottom[col] === EMPTY);
}

/** Whether a new row would push nothing off the bottom. */
export function hasRoom(board: ReadonlyBoard): boolean {
  return openColumns(board).length === board[0].length;
}

/** The sky after a row has pushed in at the top. The bottom row drops out. */
export function pushRow(
  before: ReadonlyBoard,
  row: readonly number[],
  caption: string | undefined,
  log: EventLog,
): Board {
  const board = copyBoard([row, ...before.slice(0, -1)]);
  logPush(board, 1, caption, log);
  return board;
}

/** Logs that every piece came down some rows to where it is now. */
export function logPush(
  board: Board,
  rows: number,
  caption: string | undefined,
  log: EventLog,
): void {
  if (!log) return;
  const movements = cellsWhere(board, (piece) => piece !== EMPTY).map((to) => ({
    piece: board[to.row][to.col],
    from: { row: to.row - rows, col: to.col },
    to,
  }));
  logMovements(log, 'glide', movements, caption);
}

/** The columns that so many more pieces would bring to the bottom row. */
export function columnsNearBottom(board: ReadonlyBoard, pieces: number): number[] {
  const lowest = board.slice(-1 - pieces);
  return [...board[0].keys()].filter((col) => lowest.some((row) => row[col] !== EMPTY));
}
