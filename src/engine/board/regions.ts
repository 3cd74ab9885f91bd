import {
  type Cell,
  cellsWhere,
  isColor,
  isInside,
  type Neighborhood,
  pieceAt,
  type ReadonlyBoard,
  sameCell,
  SIDES,
  stepFrom,
} from './board';

/** A cell that a flood has reached, with the cell that it came from. */
export interface Reached extends Cell {
  readonly from?: Reached;
}

/**
 * The one flood fill: every cell that `start` leads to through cells that `canEnter`, nearest
 * first. Floods that share `seen` never enter the same cell twice.
 */
export function flood(
  board: ReadonlyBoard,
  start: Cell,
  canEnter: (cell: Cell) => boolean,
  around: Neighborhood = SIDES,
  seen = new Set<number>(),
): Reached[] {
  const reached: Reached[] = [{ row: start.row, col: start.col }];
  seen.add(indexOf(board, start));
  for (const from of reached) {
    for (const step of around) {
      const cell = stepFrom(from, step);
      if (!isInside(board, cell) || seen.has(indexOf(board, cell)) || !canEnter(cell)) continue;
      seen.add(indexOf(board, cell));
      reached.push({ row: cell.row, col: cell.col, from });
    }
  }
  return reached;
}

/** The cells from `from` to `to`, both included, by a shortest path through free cells. */
export function shortestPath(
  board: ReadonlyBoard,
  from: Cell,
  to: Cell,
  isFree: (cell: Cell) => boolean,
): Cell[] | undefined {
  const path: Cell[] = [];
  let cell = flood(board, from, isFree).find((reached) => sameCell(reached, to));
  for (; cell; cell = cell.from) path.unshift({ row: cell.row, col: cell.col });
  return path.length > 0 ? path : undefined;
}

/** The connected cells of one colour that include `cell`; none if it holds no colour. */
export function regionAt(
  board: ReadonlyBoard,
  cell: Cell,
  around: Neighborhood = SIDES,
  seen?: Set<number>,
): Cell[] {
  const color = pieceAt(board, cell);
  if (!isColor(color)) return [];
  const reached = flood(board, cell, (next) => pieceAt(board, next) === color, around, seen);
  return reached.map(({ row, col }) => ({ row, col }));
}

/** Every region of the board, in reading order of its first cell. */
export function allRegions(board: ReadonlyBoard, around: Neighborhood = SIDES): Cell[][] {
  const seen = new Set<number>();
  const regions: Cell[][] = [];
  for (const cell of cellsWhere(board, isColor)) {
    if (!seen.has(indexOf(board, cell))) regions.push(regionAt(board, cell, around, seen));
  }
  return regions;
}

function indexOf(board: ReadonlyBoard, { row, col }: Cell): number {
  return row * board[0].length + col;
}
