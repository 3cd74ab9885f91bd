// The functions that a turn of Balloon Bash is made of, and board text, with their arguments checked.
import { BOARD, check, NEIGHBORHOOD, ROWS, TEXT, WHOLE } from '../engine/arguments';
import * as boards from '../engine/board/board';
import { type Board, type Neighborhood, type ReadonlyBoard, SIDES } from '../engine/board/board';
import * as gravity from '../engine/board/gravity';
import * as marks from '../engine/board/marks';
import * as reader from '../engine/text/board-reader';
import * as boardText from '../engine/text/board-text';
import * as flight from '../games/shared/sky/rules';
import * as printer from '../play/print-board';

/** Whether any balloon has that colour. */
export function isColorOnBoard(board: ReadonlyBoard, color: number): boolean {
  return boards.isColorOnBoard(check('board', board, BOARD), check('color', color, WHOLE));
}

/** Whether there is a cell above this one, and it is empty. */
export function canMoveUp(board: ReadonlyBoard, row: number, col: number): boolean {
  checkCell(board, row, col);
  return gravity.canMoveUp(board, row, col);
}

/** Moves the piece up one row, in place. A piece that cannot move up stays where it is. */
export function moveUp(board: Board, row: number, col: number): void {
  checkCell(board, row, col);
  gravity.moveUp(board, row, col);
}

/** Whether a neighbour has the same colour. False for an empty cell, an item or a gap. */
export function hasMatchingNeighbor(
  board: ReadonlyBoard,
  row: number,
  col: number,
  around: Neighborhood = SIDES,
): boolean {
  checkCell(board, row, col);
  return marks.hasMatchingNeighbor(board, row, col, check('around', around, NEIGHBORHOOD));
}

/** Marks the same-coloured neighbours of the cells marked before this call; returns how many. */
export function spreadMarked(board: Board, around: Neighborhood = SIDES): number {
  return marks.spreadMarked(check('board', board, BOARD), check('around', around, NEIGHBORHOOD));
}

/** Empties the marked cells; returns how many. */
export function removeMarked(board: Board): number {
  return marks.removeMarked(check('board', board, BOARD));
}

/** Unmarks the marked cells; returns how many. */
export function flipNegativeBack(board: Board): number {
  return marks.flipNegativeBack(check('board', board, BOARD));
}

/** The points for a region: 10 a balloon for 3 or 4, 50 for 5 to 9, 100 from 10, and 0 below 3. */
export function calcPoints(balloons: number): number {
  return flight.calcPoints(check('balloons', balloons, WHOLE));
}

/** Reads a board as people save or type it, or throws an `InputError` that names the line. */
export function parseBoard(text: string): reader.ParsedBoard {
  return reader.parseBoard(check('text', text, TEXT));
}

/** One row a line, top first, cells separated by one space. No final newline. */
export function formatBoard(board: ReadonlyBoard): string {
  return boardText.formatBoard(check('board', board, BOARD));
}

/** Writes the board to standard output: a row a line, cells separated by one space. */
export function printBoard(board: ReadonlyBoard): void {
  printer.printBoard(check('board', board, BOARD), process.stdout);
}

function checkCell(board: ReadonlyBoard, row: number, col: number): void {
  check('board', board, ROWS);
  check('row', row, WHOLE);
  check('col', col, WHOLE);
}
