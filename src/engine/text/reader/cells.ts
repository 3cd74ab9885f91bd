import { type Board, colorName, COLORS, EMPTY } from '../../board/board';
import { SYMBOLS } from '../board-text';
import { listOf, plural, quote } from '../words';
import { faultAt } from './lines';
import { type Grid, type Row, usualLength } from './rows';

const SIGNS = new Map<string, number>([
  ...['', '.', '-', '_'].map((sign): [string, number] => [sign, EMPTY]),
  ...[...SYMBOLS].map(([symbol, piece]): [string, number] => [String(symbol), piece]),
  ...COLORS.map((color): [string, number] => [colorName(color)[0], color]),
]);

/** A digit, also as programs write it: `03`, `3.0`, `3.00e+00`. */
function numberOf(cell: string): number | undefined {
  if (cell.length === 1) return cell >= '0' && cell <= '9' ? Number(cell) : undefined;
  return /^0?\d(?:\.0+)?(?:e\+00)?$/i.test(cell) ? Number(cell) : undefined;
}

/** Whether a cell means the same on every board. */
export function isKnown(cell: string): boolean {
  return numberOf(cell) !== undefined || SIGNS.has(cell.toLowerCase());
}

/** Whether a cell is one letter, of any alphabet that has capitals. */
export function isLetter(cell: string): boolean {
  return cell.length === 1 && cell.toLowerCase() !== cell.toUpperCase();
}

/** Whether a row gives a colour by its number. Among numbers, a strange letter is a slip. */
export function hasNumbers({ cells }: Row): boolean {
  return cells.some((cell) => Boolean(numberOf(cell)));
}

/** The pieces of some rows. With `fromZero`, each number is the colour one higher. */
export function readCells(rows: Grid, fromZero: boolean, notes: string[]): Board {
  const letters = colorsForLetters(rows);
  if (letters.size > 0) {
    const readings = [...letters].map(
      ([letter, color]) => `${quote(letter)} as ${colorName(color)}`,
    );
    notes.push(`read ${listOf(readings, 'and')}`);
  }
  const pieceOf = (cell: string): number | undefined => {
    const number = numberOf(cell);
    if (number === undefined) {
      return SIGNS.get(cell.toLowerCase()) ?? letters.get(cell.toLowerCase());
    }
    return fromZero ? COLORS.at(number) : number;
  };
  const clean = rows.filter(({ cells }) => cells.every((cell) => pieceOf(cell) !== undefined));
  const width = usualLength((clean.length > 0 ? clean : rows).map((row) => row.cells));

  return rows.map((row) => {
    const pieces = row.cells.map((cell) => {
      const piece = pieceOf(cell);
      if (piece === undefined) throw faultAt(row, describeBadCell(cell, letters.size > 0));
      return piece;
    });
    if (pieces.length === width) return pieces;
    throw faultAt(
      row,
      `uneven rows, ${plural(pieces.length, 'cell')} where other rows have ${width}`,
    );
  });
}

/** Letters that are no colour's initial take the unused colours, in the order of the alphabet. */
function colorsForLetters(rows: Grid): Map<string, number> {
  if (rows.some(hasNumbers)) return new Map();
  const used = [...new Set(rows.flatMap((row) => row.cells))].map((cell) => cell.toLowerCase());
  const free = COLORS.filter((color) => !used.some((cell) => SIGNS.get(cell) === color));
  const strange = new Set(used.filter((cell) => isLetter(cell) && !SIGNS.has(cell)).sort());
  return new Map([...strange].slice(0, free.length).map((letter, at) => [letter, free[at]]));
}

function describeBadCell(cell: string, isLettered: boolean): string {
  if (numberOf(cell) !== undefined) return 'colours that count from zero end at 8, not 9';
  if (isLettered && isLetter(cell)) return `no colour is left for ${quote(cell)}; there are nine`;
  const kind = /^-\d/.test(cell) ? 'negative' : 'unknown';
  return `${kind} cell ${quote(cell)}; use 0 to 9, a colour's initial, or one of . * + #`;
}
