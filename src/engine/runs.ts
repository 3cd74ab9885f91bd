import {
  type Board,
  type Cell,
  cellsWhere,
  hasCell,
  isColor,
  type Neighborhood,
  pieceAt,
  stepFrom,
} from './board';

/** The directions of rows and columns. */
export const STRAIGHT: Neighborhood = [
  { row: 0, col: 1 },
  { row: 1, col: 0 },
];

/** The directions of rows, columns and both diagonals. */
export const STRAIGHT_AND_DIAGONAL: Neighborhood = [
  ...STRAIGHT,
  { row: 1, col: 1 },
  { row: 1, col: -1 },
];

/**
 * The runs of at least `length` pieces of one colour. Runs that share a piece are joined, and
 * each result lists its cells once, in reading order.
 */
export function findRuns(
  board: Board,
  length: number,
  directions: Neighborhood = STRAIGHT,
): Cell[][] {
  let joined: Cell[][] = [];
  for (const cell of cellsWhere(board, isColor)) {
    for (const step of directions) {
      const run = runStartingAt(board, cell, step);
      if (run.length >= length) joined = join(joined, run);
    }
  }
  return joined;
}

function runStartingAt(board: Board, start: Cell, step: Cell): Cell[] {
  const color = pieceAt(board, start);
  const run: Cell[] = [];
  if (pieceAt(board, { row: start.row - step.row, col: start.col - step.col }) === color) {
    return run;
  }
  for (let cell = start; pieceAt(board, cell) === color; cell = stepFrom(cell, step)) {
    run.push(cell);
  }
  return run;
}

function join(groups: Cell[][], run: Cell[]): Cell[][] {
  const met = groups.filter((group) => run.some((cell) => hasCell(group, cell)));
  const known = met.flat();
  const cells = [...known, ...run.filter((cell) => !hasCell(known, cell))];
  cells.sort((a, b) => a.row - b.row || a.col - b.col);
  return [...groups.filter((group) => !met.includes(group)), cells];
}
