import { hasNumbers, isKnown, isLetter } from './cells';
import { type Grid, isFilled, type Row, usualWidth } from './rows';

const WORD = /^\p{Lu}\p{Ll}\S*$/u;
const RULER = /^(?:[-=_]{3,}|[ :|-]+)$/;

/** What the rows of the board seem to look like. */
interface RowStyle {
  readonly width: number;
  /** The width with the blanks at the ends of a table's rows. */
  readonly tableWidth: number;
  readonly isCompact: boolean;
  /** The letters in use, if the board is written in letters. */
  readonly letters: ReadonlySet<string>;
}

/** The rows that are titles, comments or rulers. */
export function findTitles(all: Grid): Set<Row> {
  const rows = all.filter(isFilled);
  const unruled = rows.filter((row) => !isRuled(row));
  const style = styleOf(unruled.length > 0 ? unruled : rows);
  const titles = new Set(unruled.filter((row) => isTitle(row, style)));
  const usesDashes = unruled.some((row) => !titles.has(row) && /[-_]/.test(row.text));
  for (const [at, row] of rows.entries()) {
    if (!isRuled(row)) continue;
    // Dashes as wide as a compact board are an empty row, unless they only set off a title.
    const fits = style.isCompact && row.text.length === style.width && !/[=|]/.test(row.text);
    const isByTitle = titles.has(rows[at - 1]) || titles.has(rows[at + 1]);
    if (!fits || (isByTitle && !usesDashes)) titles.add(row);
  }
  return titles;
}

/** In doubt it says no, since a mistyped row that was taken for a title would vanish unnoticed. */
function isTitle(row: Row, { width, tableWidth, isCompact, letters }: RowStyle): boolean {
  const { text, cells } = row;
  if (/^[A-Z][a-z]{3,} \d+$/.test(text) || (letters.size === 0 && isAlphabet(cells))) return true;
  if (!/\p{L}{2}/u.test(text)) return false;
  const isWord = WORD.test(text);
  const isLikeRows = !isWord && row.isCompact === isCompact;
  const unknown = cells.filter(
    (cell) => !isKnown(cell) && !(isLikeRows && letters.has(cell.toLowerCase())),
  ).length;
  const isMostlyCells = unknown * 2 < cells.length;
  const widths = isMostlyCells ? [width, tableWidth] : [width];
  const offBy = Math.min(...widths.map((usual) => Math.abs(cells.length - usual)));
  if (unknown === 0 || (unknown === 1 && offBy === 0)) return false;
  return !isMostlyCells || offBy > 1 || isWord || text.startsWith('#');
}

function isRuled({ text }: Row): boolean {
  return RULER.test(text) && /[-=_]{3}/.test(text);
}

/** Whether some cells are a spreadsheet's names for its columns. */
export function isAlphabet(cells: readonly string[]): boolean {
  return cells.length > 1 && cells.every((cell, at) => cell === String.fromCharCode(65 + at));
}

/** A board is written in letters if more rows of one shape have letters than numbers. */
function styleOf(rows: Grid): RowStyle {
  const known = rows.filter(({ cells }) => cells.every(isKnown));
  const lettered = usualRows(rows.filter(couldBeLetters));
  const withLetters = lettered.filter(({ cells }) => cells.some(isLetter));
  const numbered = usualRows(known.filter(hasNumbers)).length;
  // One row with numbers may be a size line, and one word is a title.
  const isLettered = lettered.length > 1 && withLetters.length > (numbered > 1 ? numbered : 0);
  const grid = isLettered ? lettered : usualRows(known.length > 0 ? known : rows);
  const [{ cells, isCompact }] = grid;
  const inUse = isLettered ? withLetters.flatMap((row) => row.cells) : [];
  const letters = new Set(inUse.map((cell) => cell.toLowerCase()));
  return { width: cells.length, tableWidth: usualWidth(grid, 'fields'), isCompact, letters };
}

function couldBeLetters(row: Row): boolean {
  const isCell = (cell: string): boolean => isLetter(cell) || isKnown(cell);
  return !WORD.test(row.text) && !hasNumbers(row) && row.cells.every(isCell);
}

/** The rows of the commonest width, and of those the ones written in the commoner way. */
function usualRows(rows: Grid): Grid {
  if (rows.length === 0) return rows;
  const width = usualWidth(rows);
  const wide = rows.filter(({ cells }) => cells.length === width);
  const isCompact = 2 * wide.filter((row) => row.isCompact).length > wide.length;
  return wide.filter((row) => row.isCompact === isCompact);
}
