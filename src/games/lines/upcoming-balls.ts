import {
  type Board,
  type Cell,
  cellsWhere,
  EMPTY,
  hasCell,
  pieceAt,
  type PlacedPiece,
  put,
  type ReadonlyBoard,
} from '../../engine/board/board';
import type { EventLog } from '../../engine/board/events';
import type { Dice } from '../../engine/dice';

/** Draws up to `count` balls on empty cells, other than those of `taken`. */
export function drawBalls(
  board: ReadonlyBoard,
  count: number,
  colors: number,
  dice: Dice,
  taken: readonly Cell[] = [],
): PlacedPiece[] {
  const cells = dice.sample(freeCells(board, taken), count);
  return cells.map((cell) => ({ ...cell, piece: dice.color(colors) }));
}

/** The coming balls, with those whose cell was taken sent to random empty cells. */
export function divert(
  board: ReadonlyBoard,
  coming: readonly PlacedPiece[],
  dice: Dice,
): PlacedPiece[] {
  const blocked = coming.filter((ball) => pieceAt(board, ball) !== EMPTY);
  const cells = dice.sample(freeCells(board, coming), blocked.length);
  return [
    ...coming.filter((ball) => !blocked.includes(ball)),
    ...cells.map((cell, index) => ({ ...cell, piece: blocked[index].piece })),
  ];
}

/** Lands the balls whose cells are empty, in place. */
export function land(board: Board, coming: readonly PlacedPiece[], log: EventLog): void {
  const pieces = coming.filter((ball) => pieceAt(board, ball) === EMPTY);
  for (const ball of pieces) put(board, ball, ball.piece);
  log?.push({ kind: 'appear', pieces });
}

function freeCells(board: ReadonlyBoard, taken: readonly Cell[]): Cell[] {
  return cellsWhere(board, (piece, row, col) => piece === EMPTY && !hasCell(taken, { row, col }));
}
