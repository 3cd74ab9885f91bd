// Puts a changed puzzle into the text of its file, and leaves all else as its author typed it.
import { type Board, colorName, COLORS, EMPTY } from '../../../engine/board/board';
import { InputError } from '../../../engine/errors';
import { cellValue } from '../../../engine/text/board-text';
import { withoutComment } from '../../../engine/text/reader/rows';
import { findPuzzle, type PlacedPuzzle, readPuzzle } from './file';
import { hasQueue } from './flag-lines';
import { type Puzzle, SWITCHES } from './rules';
import { formatPuzzle } from './text';

/** The lines that take the place of a line, by its number. Each is given without its comment. */
type Edits = Map<number, string[]>;

/** Splits a row so that its cells are at the odd places, and what parts them at the even. */
const CELL = /([\p{L}\d.*+_-])/u;
const QUEUE = /(?<=next)(?:[\s,;:="'`“”]+\d)*/i;
const SIZE_LINE = /^(\W*)(\d+)([\s,;x×"]+)(\d+)/;

/** A file's text with one puzzle's cells and flags replaced. Or throws an `InputError`. */
export function replacePuzzle(text: string, puzzle: Puzzle, pick?: number): string {
  const old = findPuzzle(text, pick);
  const lines = text.split(/(?<=\n|\r(?!\n))/);
  const codeAt = (line: number): string => partsOf(lines[line - 1]).code;
  const flags = flagEdits(old, puzzle, codeAt);
  for (const rowEdits of [rowsInPlace, plainRows]) {
    const changed = applied(lines, new Map([...flags, ...rowEdits(old, puzzle.board, codeAt)]));
    if (holds(changed, puzzle, pick)) return changed;
  }
  throw new InputError('its board has a form that the editor cannot write');
}

function holds(text: string, puzzle: Puzzle, pick?: number): boolean {
  try {
    return formatPuzzle(readPuzzle(text, pick)) === formatPuzzle(puzzle);
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

function partsOf(line: string): { code: string; comment: string; end: string } {
  const text = line.replace(/\r?\n$|\r$/, '');
  const code = withoutComment(text, false);
  return { code, comment: text.slice(code.length), end: line.slice(text.length) };
}

/** A comment stays after the first of its line's new lines, or alone if there are none. */
function applied(lines: readonly string[], edits: Edits): string {
  const usualEnd = partsOf(lines[0]).end;
  const edited = lines.map((line, at) => {
    const codes = edits.get(at + 1);
    if (!codes) return line;
    const { comment, end } = partsOf(line);
    if (codes.length === 0) return comment && comment.trimStart() + end;
    return codes.with(0, codes[0] + comment).join(end || usualEnd) + end;
  });
  return edited.join('');
}

function flagEdits(old: PlacedPuzzle, puzzle: Puzzle, codeAt: (line: number) => string): Edits {
  const added = SWITCHES.filter((name) => puzzle[name] && !old.puzzle[name]);
  const edits: Edits = new Map();
  for (const { line, text } of old.flags) {
    let code = codeAt(line);
    for (const name of SWITCHES.filter((known) => !puzzle[known])) {
      code = code.replace(new RegExp(` ?[\\p{Pd}−]{1,3}${name}`, 'giu'), '');
    }
    if (hasQueue(text)) {
      if (puzzle.next.join() !== old.puzzle.next.join()) {
        code = code.replace(QUEUE, (queue) => {
          const [before = ' ', between = ','] = queue.split(/\d/).slice(0, -1);
          return before + puzzle.next.join(between);
        });
      }
      code += added.map((name) => ` --${name}`).join('');
    }
    edits.set(line, /\p{L}/u.test(code) ? [code] : []);
  }
  return edits;
}

/** Changes the cells of each row where they stand. It suits a row a line, and a character a cell. */
function rowsInPlace(old: PlacedPuzzle, board: Board, codeAt: (line: number) => string): Edits {
  const { rowLines, puzzle } = old;
  const parts = rowLines.map((line) => codeAt(line).split(CELL));
  const width = puzzle.board[0].length;
  if (parts.some(({ length }) => length !== 2 * width + 1)) return new Map();
  const signs = new Map(
    puzzle.board.flatMap((pieces, row) =>
      pieces.map((piece, col) => [piece, parts[row][2 * col + 1]] as const),
    ),
  );
  const isLettered = [...signs.values()].some((sign) => /\p{L}/u.test(sign));
  const signOf = (piece: number): string =>
    signs.get(piece) ??
    (isLettered && COLORS.includes(piece) ? colorName(piece)[0].toUpperCase() : plainSign(piece));
  const written = board.map((pieces, row) => {
    const from = Math.min(row, parts.length - 1);
    const like = parts[from];
    const cells = pieces.map((piece, col) => {
      const before = col < width ? like[2 * col] : width > 1 ? like[2 * width - 2] : ' ';
      return before + (piece === puzzle.board[from][col] ? like[2 * col + 1] : signOf(piece));
    });
    return cells.join('') + like[2 * width];
  });
  return new Map([...sizeEdits(old, board, codeAt), ...spread(written, rowLines)]);
}

/** Writes the rows afresh, in place of all cells and brackets. JSON has other fields to lose. */
function plainRows(old: PlacedPuzzle, board: Board, codeAt: (line: number) => string): Edits {
  const { body, rowLines } = old;
  if (body.some(({ text }) => /["']\s*:/.test(text))) return new Map();
  const wordless = body.filter(({ text }) => !/\p{L}{2}/u.test(text) || /=\s*[[{]/.test(text));
  const written = board.map((pieces) => pieces.map(plainSign).join(' '));
  return new Map([
    ...wordless.map(({ line }): [number, string[]] => [line, []]),
    ...sizeEdits(old, board, codeAt),
    ...spread(written, [...new Set(rowLines)]),
  ]);
}

function plainSign(piece: number): string {
  return piece === EMPTY ? '.' : String(cellValue(piece));
}

/** Gives each line a row, and the last line all that are left. */
function spread(rows: string[], lines: readonly number[]): Edits {
  const endOf = (at: number): number => (at === lines.length - 1 ? rows.length : at + 1);
  return new Map(lines.map((line, at) => [line, rows.slice(at, endOf(at))]));
}

/** A size line follows its board. */
function sizeEdits(old: PlacedPuzzle, board: Board, codeAt: (line: number) => string): Edits {
  const { length: rows, 0: top } = old.puzzle.board;
  const edits: Edits = new Map();
  for (const { line } of old.body.filter((above) => above.line < old.rowLines[0])) {
    const [size, before, first, between, second] = SIZE_LINE.exec(codeAt(line)) ?? [];
    const isRowsFirst = Number(first) === rows && Number(second) === top.length;
    if (!size || !(isRowsFirst || (Number(first) === top.length && Number(second) === rows))) {
      continue;
    }
    const sides = isRowsFirst ? [board.length, board[0].length] : [board[0].length, board.length];
    edits.set(line, [before + sides.join(between) + codeAt(line).slice(size.length)]);
  }
  return edits;
}
