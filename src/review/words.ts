import { cellsWhere, colorName, type ReadonlyBoard } from '../engine/board/board';

const NUMBERS = ['no', 'one', 'two', 'three', 'four'];

/** "one red", "two reds", "12 reds". */
export function countColor(count: number, color: number): string {
  return `${NUMBERS.at(count) ?? count} ${colorName(color)}${count === 1 ? '' : 's'}`;
}

/** How many cells of a board hold that piece. */
export function countOf(board: ReadonlyBoard, piece: number): number {
  return cellsWhere(board, (other) => other === piece).length;
}
