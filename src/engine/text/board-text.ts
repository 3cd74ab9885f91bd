import { type Board, GAP, PLUS, type ReadonlyBoard, STAR } from '../board/board';

/** A cell as text and JSON show it. */
export type CellValue = number | '*' | '+' | '#';

/** The pieces that are written as a symbol. */
export const SYMBOLS: ReadonlyMap<CellValue, number> = new Map<CellValue, number>([
  ['*', STAR],
  ['+', PLUS],
  ['#', GAP],
]);

const SYMBOL_OF = new Map([...SYMBOLS].map(([symbol, piece]) => [piece, symbol]));

/** A piece as its integer or its symbol. */
export function cellValue(piece: number): CellValue {
  return SYMBOL_OF.get(Math.abs(piece)) ?? piece;
}

/** One row a line, top first, cells separated by one space. No final newline. */
export function formatBoard(board: ReadonlyBoard): string {
  return board.map((row) => row.map(cellValue).join(' ')).join('\n');
}

/** The board as JSON shows it. */
export function boardToValues(board: ReadonlyBoard): CellValue[][] {
  return board.map((row) => row.map(cellValue));
}

/** The reverse of `boardToValues`. */
export function boardFromValues(values: readonly (readonly CellValue[])[]): Board {
  return values.map((row) => row.map((value) => SYMBOLS.get(value) ?? Number(value)));
}
