import type { Cell, ReadonlyBoard } from '../board/board';
import { Refusal } from '../errors';
import { quote } from './words';

/** A move from one cell to another. */
export interface FromTo {
  readonly from: Cell;
  readonly to: Cell;
}

/** How a game's moves are written. Rows and columns count from 1 in text, and from 0 in code. */
export interface Notation<M> {
  /** How to write a move, with an example. */
  readonly help: string;
  /** What stands between moves in a list. */
  readonly separator: RegExp;
  parse(text: string): M | Refusal;
  format(move: M): string;
}

function notation<M>(
  help: string,
  pattern: RegExp,
  build: (numbers: number[]) => M,
  format: (move: M) => string,
): Notation<M> {
  return {
    help,
    separator: /\s+/,
    format,
    parse(text) {
      const found = pattern.exec(text);
      if (!found) return new Refusal(`${quote(text)} is not a move: give ${help}.`);
      return build(found.slice(1).map((digits) => Number(digits) - 1));
    },
  };
}

/** A column: `7`. */
export const COLUMN: Notation<number> = {
  ...notation(
    'a column, such as 3',
    /^(\d+)$/,
    ([col]) => col,
    (col) => String(col + 1),
  ),
  separator: /[\s,]+/,
};

/** A cell: `12,3`. */
export const CELL: Notation<Cell> = notation(
  'row,column, such as 10,3',
  /^(\d+),(\d+)$/,
  ([row, col]) => ({ row, col }),
  ({ row, col }) => `${row + 1},${col + 1}`,
);

/** Two cells: `4,2-4,3`. */
export const FROM_TO: Notation<FromTo> = notation(
  'from and to as row,column-row,column, such as 3,2-3,3',
  /^(\d+),(\d+)-(\d+),(\d+)$/,
  ([row, col, toRow, toCol]) => ({ from: { row, col }, to: { row: toRow, col: toCol } }),
  ({ from, to }) => `${CELL.format(from)}-${CELL.format(to)}`,
);

/** The moves in a list. */
export function splitMoves({ separator }: Notation<unknown>, text: string): string[] {
  return text.split(separator).filter((move) => move !== '');
}

/** The refusal of a cell that lies outside the board. */
export function offBoard(board: ReadonlyBoard): Refusal {
  const ranges = `rows go from 1 to ${board.length}, columns from 1 to ${board[0].length}`;
  return new Refusal(`That is off the board: ${ranges}.`);
}
