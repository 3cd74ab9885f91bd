import { type Board, colorName, COLORS, EMPTY } from '../../board/board';
import { SYMBOLS } from '../board-text';
import { listOf, plural, quote } from '../words';
import { faultAt, type Grid, type Row, usualWidth } from './rows';

/** The piece for each cell that is not a number. */
const SIGNS = new Map<string | number, number>([
  ...SYMBOLS,
  ...['', '.', '-', '_'].map((sign) => [sign, EMPTY] as const),
  ...COLORS.map((color) => [colorName(color)[0], color] as const),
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

/** Whether a row gives a colour by its number. Among numbers, an unknown letter is a typing error. */
export function hasNumbers({ cells }: Row): boolean {
  return cells.some((cell) => Boolean(numberOf(cell)));
}

/** The pieces of some rows. With `fromZero`, each number is the colour one higher. */
export function readCells(rows: Grid, fromZero: boolean, notes: string[]): Board {
  const letters = colorsForLetters(rows);
  const guesses = [...letters].map(([letter, color]) => `${quote(letter)} as ${colorName(color)}`);
  if (guesses.length > 0) notes.push(`read ${listOf(guesses, 'and')}`);
  const pieceOf = (cell: string): number | undefined => {
    const [number, sign] = [numberOf(cell), cell.toLowerCase()];
    if (number === undefined) return SIGNS.get(sign) ?? letters.get(sign);
    return fromZero ? COLORS.at(number) : number;
  };
  const clean = rows.filter(({ cells }) => cells.every((cell) => pieceOf(cell) !== undefined));
  const width = usualWidth(clean.length > 0 ? clean : rows);

  const board = rows.map((row) => {
    const pieces = row.cells.map((cell) => {
      const piece = pieceOf(cell);
      if (piece === undefined) throw faultAt(row, describeBadCell(cell, letters.size > 0));
      return piece;
    });
    if (pieces.length === width) return pieces;
    const cells = plural(pieces.length, 'cell');
    throw faultAt(row, `uneven rows, ${cells} where other rows have ${width}`);
  });
  refuseLookalikes(rows);
  return board;
}

/** Some letters are cells only by chance: an O for a zero, or a title such as "Bob". */
function refuseLookalikes(rows: Grid): void {
  const round = rows.some(hasNumbers) && rows.find(({ cells }) => /o/i.test(cells.join()));
  const casesOf = ({ text }: Row): string => [/\p{Lu}/u.test(text), /\p{Ll}/u.test(text)].join();
  const [top] = rows;
  const below = rows.slice(1).filter((row) => hasNumbers(row) || row.cells.some(isLetter));
  const isOdd = below.length > 0 && below.every((row) => casesOf(row) !== casesOf(top));
  if (isOdd && /^(?=.*[aeiouy])\p{L}{2,}$/iu.test(top.text)) {
    throw faultAt(top, `${quote(top.text)} may be a title or a row; remove it, or use digits`);
  }
  if (round) throw faultAt(round, 'the letter O among digits; write 0 for empty, or 7 for orange');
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
