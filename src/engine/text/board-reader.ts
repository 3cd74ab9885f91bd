import { type Board, colorName, COLORS, EMPTY } from '../board/board';
import { SYMBOLS } from './board-text';
import { InputError } from '../errors';
import { plural, quote } from './words';

/** A board read from text. */
export interface ParsedBoard {
  board: Board;
  /** For each row, the number of the line that it stands on. */
  lines: number[];
}

/** A line, or a bracketed group, that may be a row. */
interface Row {
  line: number;
  text: string;
  cells: string[];
}

const PIECES = new Map<string, number>([
  ['.', EMPTY],
  ...[...SYMBOLS].map(([symbol, piece]): [string, number] => [String(symbol), piece]),
  ...COLORS.map((color): [string, number] => [colorName(color)[0], color]),
]);

/** An optional declaration such as `int board[2][2] =`, up to the bracket that opens an array. */
const ARRAY_START = /^(?:[^=]{1,80}=\s*(?:new \w+\[\]\[\]\s*)?)?(?=[[{](?!\s*\p{L}{3,}[\s\]]))/u;
const SIZE_LINE = /^(\d+)(?:\s*[,;x×]\s*|\s+)(\d+)(?:(?:\s*[,;]\s*|\s+)\d+)?[\s,;]*$/;

/** Reads a board as people save or type it, or throws an `InputError` that names the line. */
export function parseBoard(text: string): ParsedBoard {
  const found = findRows(text);
  if (found.length === 0) throw new InputError('there is no board in it: the text is empty');
  const width = usualWidth(found);
  const rows = dropHeading(found, width);
  const board = rows.map((row) => readRow(row, width));
  return { board, lines: rows.map((row) => row.line) };
}

function findRows(text: string): Row[] {
  // The fence around a board that was pasted from Markdown counts as blank.
  const lines = text.split(/\r\n?|\n/).map((line) => line.trim().replace(/^```\w*$/, ''));
  const arrayAt = lines.findIndex((line) => ARRAY_START.test(line));
  const plain = (arrayAt < 0 ? lines : lines.slice(0, arrayAt)).map((line, index) =>
    makeRow(line, index + 1),
  );
  const rows = arrayAt < 0 ? plain : plain.concat(arrayRows(lines, arrayAt));
  return rows.filter((row) => row.cells.length > 0);
}

/** The innermost bracketed groups, however they are spread over lines. */
function arrayRows(lines: string[], first: number): Row[] {
  const rows: Row[] = [];
  let open: { line: number; text: string } | undefined;
  for (let index = first; index < lines.length; index++) {
    const code = index === first ? lines[index].replace(ARRAY_START, '') : lines[index];
    for (const part of code.split('//')[0].split(/([[\]{}])/)) {
      if (part === '[' || part === '{') {
        if (open) refuseStray(open.text, open.line);
        open = { line: index + 1, text: '' };
      } else if (part === ']' || part === '}') {
        if (open) rows.push(makeRow(open.text.trim(), open.line));
        open = undefined;
      } else if (open) open.text += ` ${part}`;
      else refuseStray(part, index + 1);
    }
  }
  if (open) throw new InputError(`line ${open.line}: a bracket is opened and never closed`);
  return rows;
}

function refuseStray(text: string, line: number): void {
  if (/[^\s,;]/.test(text)) {
    throw new InputError(`line ${line}: ${quote(text.trim())} stands outside the rows' brackets`);
  }
}

function makeRow(text: string, line: number): Row {
  const cells = text
    .replace(/["']/g, '')
    .replace(/[^\S\t]+/g, ' ')
    .split(/ ?[,;\t] ?| /);
  while (cells.at(-1) === '') cells.pop();
  // With nothing between them, each character is a cell.
  return { line, text, cells: cells.length === 1 ? (cells[0].match(/-\d|./gu) ?? []) : cells };
}

function readCell(cell: string): number | undefined {
  return /^0?\d(\.0+)?(e\+00)?$/i.test(cell) ? Number(cell) : PIECES.get(cell.toLowerCase());
}

function countUnknown({ cells }: Row): number {
  return cells.filter((cell) => readCell(cell) === undefined).length;
}

/** The commonest length among the clean rows, so that the odd row out is the one blamed. */
function usualWidth(rows: Row[]): number {
  const clean = rows.filter((row) => countUnknown(row) === 0);
  const counts = new Map<number, number>();
  for (const { cells } of clean.length > 0 ? clean : rows) {
    counts.set(cells.length, (counts.get(cells.length) ?? 0) + 1);
  }
  return [...counts].reduce((best, entry) => (entry[1] > best[1] ? entry : best))[0];
}

/** Drops the titles and the size line above the grid. */
function dropHeading(rows: Row[], width: number): Row[] {
  const withoutTitles = (from: Row[]): Row[] => {
    const first = from.findIndex((row) => !isTitle(row, width));
    return first < 0 ? [] : from.slice(first);
  };
  const grid = withoutTitles(rows);
  if (grid.length === 0) throw new InputError(`line ${rows[0].line}: only words here, no board`);
  const below = withoutTitles(grid.slice(1));
  return below.length > 0 && isSizeLine(grid[0], below.length, width) ? below : grid;
}

/** Leans toward "row": a mistyped row taken for a title would vanish without a word. */
function isTitle(row: Row, width: number): boolean {
  if (/^([-=_]{3,}|[A-Z][a-z]{3,} \d+)$/.test(row.text)) return true;
  const unknown = countUnknown(row);
  const offBy = Math.abs(row.cells.length - width);
  if (!/\p{L}{2}/u.test(row.text) || unknown === 0 || (unknown === 1 && offBy === 0)) return false;
  return unknown * 2 >= row.cells.length || offBy > 1 || /^(#|\p{Lu}\p{Ll}+\S*$)/u.test(row.text);
}

function isSizeLine(row: Row, rows: number, cols: number): boolean {
  const size = SIZE_LINE.exec(row.text.replaceAll('"', ''));
  const readsAsCells = countUnknown(row) === 0;
  if (!size || (readsAsCells && row.cells.length === cols)) return false;
  const [a, b] = [Number(size[1]), Number(size[2])];
  if ((a === rows && b === cols) || (a === cols && b === rows)) return true;
  if (readsAsCells || row.cells.length === cols) return false;
  throw new InputError(
    `line ${row.line}: the size says ${a} by ${b}, but the grid is ${rows} by ${cols}`,
  );
}

function readRow({ line, cells }: Row, width: number): number[] {
  const pieces = cells.map((cell) => {
    const piece = readCell(cell);
    if (piece === undefined) throw new InputError(`line ${line}: ${describeBadCell(cell)}`);
    return piece;
  });
  if (pieces.length !== width) {
    const cause = `${plural(pieces.length, 'cell')} where other rows have ${width}`;
    throw new InputError(`line ${line}: uneven rows, ${cause}`);
  }
  return pieces;
}

function describeBadCell(cell: string): string {
  if (cell === '') return 'a cell is blank; write 0 or . for an empty one';
  const kind = /^-\d/.test(cell) ? 'negative' : 'unknown';
  return `${kind} cell ${quote(cell)}; use 0 to 9, a colour's initial, or one of . * + #`;
}
