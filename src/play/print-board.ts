import type { ReadonlyBoard } from '../engine/board/board';
import { formatBoard } from '../engine/text/board-text';

/** Writes a board: a row a line, cells separated by one space. */
export function printBoard(board: ReadonlyBoard, output: { write(text: string): unknown }): void {
  output.write(`${formatBoard(board)}\n`);
}
