/** Rows from the top. 0 is empty, 1 to 9 a colour, and a negative piece is marked to pop. */
export type Board = number[][];

/** A board that is only looked at. */
export type ReadonlyBoard = readonly (readonly number[])[];

/** A place on a board, counted from 0 at the top left. */
export interface Cell {
  readonly row: number;
  readonly col: number;
}

/** A piece at a place. */
export interface PlacedPiece extends Cell {
  readonly piece: number;
}

export const EMPTY = 0;
/** `*`: a bomb in Balloon Bash, a colour bomb in Candy Swap. */
export const STAR = 10;
/** `+`: a present in Balloon Bash, a line bomb in Candy Swap. */
export const PLUS = 11;
/** `#`: no cell at all. */
export const GAP = 12;

const COLOR_NAMES = ['red', 'green', 'blue', 'yellow', 'violet', 'cyan', 'orange', 'pink', 'teal'];

/** The colours 1 to 9. */
export const COLORS: readonly number[] = COLOR_NAMES.map((_, index) => index + 1);

/** The steps that lead from a cell to its neighbours. */
export type Neighborhood = readonly Cell[];

/** Above, left, right and below. */
export const SIDES: Neighborhood = [
  { row: -1, col: 0 },
  { row: 0, col: -1 },
  { row: 0, col: 1 },
  { row: 1, col: 0 },
];

/** All eight cells around. */
export const SIDES_AND_CORNERS: Neighborhood = [
  ...SIDES,
  { row: -1, col: -1 },
  { row: -1, col: 1 },
  { row: 1, col: -1 },
  { row: 1, col: 1 },
];

/** Whether the piece is an unmarked colour, as opposed to an item, a gap or nothing. */
export function isColor(piece: number): boolean {
  return piece > EMPTY && piece < STAR;
}

/** Whether the piece is a `STAR` or a `PLUS`. */
export function isItem(piece: number): boolean {
  return piece === STAR || piece === PLUS;
}

/** "red" for 1, and so on. */
export function colorName(color: number): string {
  return COLOR_NAMES[color - 1];
}

/** Builds a board row by row, left to right. */
export function makeBoard(rows: number, cols: number, fill: (cell: Cell) => number): Board {
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, col) => fill({ row, col })),
  );
}

/** A board that can be changed without touching the original. */
export function copyBoard(board: ReadonlyBoard): Board {
  return board.map((row) => row.slice());
}

/** Whether the cell lies within the board. */
export function isInside(board: ReadonlyBoard, { row, col }: Cell): boolean {
  return row >= 0 && row < board.length && col >= 0 && col < board[0].length;
}

/** The piece in a cell, or `GAP` for a cell outside the board. */
export function pieceAt(board: ReadonlyBoard, cell: Cell): number {
  return isInside(board, cell) ? board[cell.row][cell.col] : GAP;
}

/** Puts a piece in a cell. */
export function put(board: Board, { row, col }: Cell, piece: number): void {
  board[row][col] = piece;
}

/** Whether both name the same place. */
export function sameCell(a: Cell, b: Cell | undefined): boolean {
  return a.row === b?.row && a.col === b.col;
}

/** Whether the list holds that place. */
export function hasCell(cells: readonly Cell[], cell: Cell): boolean {
  return cells.some((other) => sameCell(other, cell));
}

/** The cell that a step leads to. */
export function stepFrom(cell: Cell, step: Cell): Cell {
  return { row: cell.row + step.row, col: cell.col + step.col };
}

/** The neighbours of a cell that lie on the board. */
export function neighbors(board: ReadonlyBoard, cell: Cell, around: Neighborhood = SIDES): Cell[] {
  return around.map((step) => stepFrom(cell, step)).filter((next) => isInside(board, next));
}

/** The cells whose piece passes the test, in reading order. */
export function cellsWhere(
  board: ReadonlyBoard,
  test: (piece: number, row: number, col: number) => boolean,
): Cell[] {
  const cells: Cell[] = [];
  for (let row = 0; row < board.length; row++) {
    for (let col = 0; col < board[row].length; col++) {
      if (test(board[row][col], row, col)) cells.push({ row, col });
    }
  }
  return cells;
}

/** Whether any piece has that colour. */
export function isColorOnBoard(board: ReadonlyBoard, color: number): boolean {
  return isColor(color) && board.some((row) => row.includes(color));
}

/** The colours that are on the board, in order. */
export function colorsOnBoard(board: ReadonlyBoard): number[] {
  return COLORS.filter((color) => isColorOnBoard(board, color));
}

/** The colours in a bit set, where bit 1 stands for colour 1, in order. */
export function colorsIn(bits: number): number[] {
  return COLORS.filter((color) => bits & (1 << color));
}

/** How many coloured pieces the board holds. */
export function countPieces(board: ReadonlyBoard): number {
  return cellsWhere(board, isColor).length;
}

/** How many cells of a board hold that piece. */
export function countOf(board: ReadonlyBoard, piece: number): number {
  return cellsWhere(board, (other) => other === piece).length;
}

/** The cells, each with the piece that it holds. */
export function piecesAt(board: ReadonlyBoard, cells: readonly Cell[]): PlacedPiece[] {
  return cells.map(({ row, col }) => ({ row, col, piece: board[row][col] }));
}
