import { type Cell, colorName, pieceAt, type ReadonlyBoard } from '../board/board';
import { type Pop, totalCount, totalPoints } from '../board/pops';
import { capitalize, plural } from './words';

/** "row 4, column 3". */
export function describeCell({ row, col }: Cell): string {
  return `row ${row + 1}, column ${col + 1}`;
}

/** "Red ball, row 4, column 3". */
export function describePiece(board: ReadonlyBoard, cell: Cell, noun: string): string {
  return `${capitalize(colorName(pieceAt(board, cell)))} ${noun}, ${describeCell(cell)}`;
}

/** "Popped 5 for 250 points.", or nothing where there are no pops. */
export function describePops(pops: readonly Pop[], verb: string): string {
  if (pops.length === 0) return '';
  return `${verb} ${totalCount(pops)} for ${plural(totalPoints(pops), 'point')}.`;
}

/** Joins the sentences that are not empty. */
export function sentences(...parts: readonly (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}
