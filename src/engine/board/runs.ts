import {
  type Cell,
  cellsWhere,
  hasCell,
  isColor,
  type Neighborhood,
  type ReadonlyBoard,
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
  board: ReadonlyBoard,
  length: number,
  directions: Neighborhood = STRAIGHT,
): Cell[][] {
  let joined: Cell[][] = [];
  for (const cell of cellsWhere(board, isColor)) {
    for (const step of directions) {
      const size = runLength(board, cell, step);
      if (size >= length) joined = join(joined, cellsFrom(cell, step, size));
    }
  }
  return joined;
}

/** The most pieces of one colour in a row through a cell; at least 1. */
export function longestRun(board: ReadonlyBoard, cell: Cell, directions: Neighborhood): number {
  const runs = directions.flatMap((step) => findRuns(board, 2, [step]));
  return Math.max(1, ...runs.filter((run) => hasCell(run, cell)).map(({ length }) => length));
}

/** The length of the run that starts at a cell; 0 if the cell is further along in a run. */
function runLength(board: ReadonlyBoard, start: Cell, step: Cell): number {
  if (matches(board, start, step, -1)) return 0;
  let length = 1;
  while (matches(board, start, step, length)) length++;
  return length;
}

/** Whether the piece some steps away from a cell is the same as the cell's own. */
function matches(board: ReadonlyBoard, { row, col }: Cell, step: Cell, steps: number): boolean {
  const [farRow, farCol] = [row + steps * step.row, col + steps * step.col];
  const isInside = farRow >= 0 && farRow < board.length && farCol >= 0;
  return isInside && board[farRow][farCol] === board[row][col];
}

function cellsFrom({ row, col }: Cell, step: Cell, count: number): Cell[] {
  return Array.from({ length: count }, (_, steps) => ({
    row: row + steps * step.row,
    col: col + steps * step.col,
  }));
}

function join(groups: Cell[][], run: Cell[]): Cell[][] {
  const met = groups.filter((group) => run.some((cell) => hasCell(group, cell)));
  const known = met.flat();
  const cells = [...known, ...run.filter((cell) => !hasCell(known, cell))];
  cells.sort((a, b) => a.row - b.row || a.col - b.col);
  return [...groups.filter((group) => !met.includes(group)), cells];
}
