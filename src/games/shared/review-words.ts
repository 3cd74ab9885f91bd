import {
  type Cell,
  cellsWhere,
  colorName,
  colorsOnBoard,
  pieceAt,
  type ReadonlyBoard,
} from '../../engine/board/board';
import { regionAt } from '../../engine/board/regions';
import { describeCell } from '../../engine/text/sentences';

const NUMBERS = ['no', 'one', 'two', 'three', 'four'];

/** "one red", "two reds", "12 reds". */
export function countColor(count: number, color: number): string {
  return `${NUMBERS.at(count) ?? count} ${colorName(color)}${count === 1 ? '' : 's'}`;
}

/** How many cells of a board hold that piece. */
export function countOf(board: ReadonlyBoard, piece: number): number {
  return cellsWhere(board, (other) => other === piece).length;
}

/** Names a colour that a pop has brought down to one bubble. */
export function describeLastOfColor(
  before: ReadonlyBoard,
  after: ReadonlyBoard,
): string | undefined {
  const color = colorsOnBoard(after).find(
    (one) => countOf(after, one) === 1 && countOf(before, one) > 1,
  );
  return color ? `Yours left just one ${colorName(color)}, which can never pop.` : undefined;
}

/** "the four greens at row 2, column 3". */
export function describeGroup(board: ReadonlyBoard, cell: Cell): string {
  const bubbles = countColor(regionAt(board, cell).length, pieceAt(board, cell));
  return `the ${bubbles} at ${describeCell(cell)}`;
}
