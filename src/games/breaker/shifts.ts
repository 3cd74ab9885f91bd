import { type Board, EMPTY, put } from '../../engine/board/board';
import { type EventLog, logMovements, type Movement } from '../../engine/board/events';

/** Slides every bubble right as far as it can in its row, in place. */
export function slideRight(board: Board, log: EventLog): void {
  const movements: Movement[] = [];
  board.forEach((pieces, row) => {
    let free = pieces.length - 1;
    for (let col = free; col >= 0; col--) {
      const piece = pieces[col];
      if (piece === EMPTY) continue;
      pieces[col] = EMPTY;
      pieces[free] = piece;
      if (log && free !== col) {
        movements.push({ piece, from: { row, col }, to: { row, col: free } });
      }
      free--;
    }
  });
  logMovements(log, 'glide', movements);
}

/**
 * Lets columns, each listed from the bottom, into as many empty ones at the left, in place. They
 * come in one behind the other, so the first goes farthest.
 */
export function enterColumns(
  board: Board,
  columns: readonly (readonly number[])[],
  log: EventLog,
): void {
  const movements = columns.flatMap((pieces, index) =>
    pieces.map((piece, height) => {
      const row = board.length - 1 - height;
      return {
        piece,
        from: { row, col: -1 - index },
        to: { row, col: columns.length - 1 - index },
      };
    }),
  );
  for (const { to, piece } of movements) put(board, to, piece);
  logMovements(log, 'glide', movements);
}
