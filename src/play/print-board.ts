import type { ReadonlyBoard } from '../engine/board/board';
import { formatBoard } from '../engine/text/board-text';

/** Writes a board: a row a line, cells separated by one space. */
export function printBoard(
  board: ReadonlyBoard,
  // eslint-disable-next-line no-restricted-globals -- For the library, whose caller owns the process.
  output: { write(text: string): unknown } = process.stdout,
): void {
  output.write(`${formatBoard(board)}\n`);
}
