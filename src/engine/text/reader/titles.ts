import { hasNumbers, isKnown, isLetter } from './cells';
import { type Grid, isFilled, type Row, usualLength } from './rows';

const WORD = /^\p{Lu}\p{Ll}\S*$/u;
const RULER = /^(?:[-=_]{3,}|[ :|-]+)$/;

/** What the rows of the board seem to look like. */
interface Survey {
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
  const survey = surveyOf(unruled.length > 0 ? unruled : rows);
  const titles = new Set(unruled.filter((row) => isTitle(row, survey)));
  const usesDashes = unruled.some((row) => !titles.has(row) && /[-_]/.test(row.text));
  for (const [at, row] of rows.entries()) {
    if (!isRuled(row)) continue;
    // Dashes as wide as a compact board are an empty row, unless they only set off a title.
    const fits = survey.isCompact && row.text.length === survey.width && !/[=|]/.test(row.text);
    const isByTitle = titles.has(rows[at - 1]) || titles.has(rows[at + 1]);
    if (!fits || (isByTitle && !usesDashes)) titles.add(row);
  }
  return titles;
}

/** Leans toward "row": a mistyped row taken for a title would vanish without a word. */
function isTitle(row: Row, { width, tableWidth, isCompact, letters }: Survey): boolean {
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
function surveyOf(rows: Grid): Survey {
  const known = rows.filter(({ cells }) => cells.every(isKnown));
  const lettered = usualRows(rows.filter(couldBeLetters));
  const withLetters = lettered.filter(({ cells }) => cells.some(isLetter));
  const numbered = usualRows(known.filter(hasNumbers)).length;
  // One row with numbers may be a size line, and one word is a title.
  const isLettered = lettered.length > 1 && withLetters.length > (numbered > 1 ? numbered : 0);
  const grid = isLettered ? lettered : usualRows(known.length > 0 ? known : rows);
  const [{ cells, isCompact }] = grid;
  const tableWidth = usualLength(grid.map((row) => row.fields));
  const letters = new Set<string>();
  for (const row of isLettered ? withLetters : []) {
    for (const cell of row.cells) letters.add(cell.toLowerCase());
  }
  return { width: cells.length, tableWidth, isCompact, letters };
}

function couldBeLetters(row: Row): boolean {
  const isCell = (cell: string): boolean => isLetter(cell) || isKnown(cell);
  return !WORD.test(row.text) && !hasNumbers(row) && row.cells.every(isCell);
}

/** The rows of the commonest width, and of those the ones written in the commoner way. */
function usualRows(rows: Grid): Grid {
  if (rows.length === 0) return rows;
  const width = usualLength(rows.map((row) => row.cells));
  const wide = rows.filter(({ cells }) => cells.length === width);
  const isCompact = 2 * wide.filter((row) => row.isCompact).length > wide.length;
  return wide.filter((row) => row.isCompact === isCompact);
}
