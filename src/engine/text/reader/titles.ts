import { hasNumbers, isKnown, isLetter } from './cells';
import { faultAt, type Grid, isFilled, type Row, usualWidth } from './rows';

const WORD = /^\p{Lu}\p{Ll}\S*$/u;
/** Words between two like signs, or after a `#`. */
const ADORNED = /^(?:([-*+_#]).*\1$|#+ ?\p{L}{2})/u;
const DASHES = /^(?:[-=_]{3,}|[ :|]*-[ :|-]+)$/;

/** The rows that are titles or rulers. A line that may as well be a row is never among them. */
export function findTitles(all: Grid): Set<Row> {
  const rows = all.filter(isFilled);
  const unruled = rows.filter(({ text }) => !DASHES.test(text));
  const { usual, letters } = styleOf(unruled.length > 0 ? unruled : rows);
  const titles = new Set(unruled.filter((row) => isTitle(row, usual, letters)));
  const signs = unruled.flatMap((row) => (titles.has(row) ? [] : row.cells)).join('');
  const [usesDashes, usesDots] = [/[-_]/.test(signs), /[.0]/.test(signs)];
  for (const [at, row] of rows.entries()) {
    if (!DASHES.test(row.text)) continue;
    const around = [rows[at - 1], rows.at(at + 1)].filter((other) => other !== undefined);
    const isAsWide = usual.isCompact && row.text.length === usual.cells.length;
    const fits = row.isCompact ? isAsWide : row.cells.every(isKnown);
    const isUnderHead = row.text.includes('|') && titles.has(rows[at - 1]);
    if (!fits || isUnderHead || row.text.includes('=')) titles.add(row);
    else if (usesDashes || around.some(({ text }) => DASHES.test(text))) continue;
    else if (row.isCompact && around.some((other) => titles.has(other))) titles.add(row);
    else if (usesDots || around.length === 2) {
      throw faultAt(row, 'these dashes may be a ruler or an empty row; remove them, or write dots');
    }
  }
  return titles;
}

function isTitle(row: Row, usual: Row, letters: Set<string>): boolean {
  const { text, cells } = row;
  if (/^[A-Z][a-z]{3,} \d+$/.test(text) || (letters.size === 0 && isAlphabet(cells))) return true;
  const width = usual.cells.length;
  if (!/\p{L}{2}/u.test(text) || beginsAsRow(row, width, letters)) return false;
  const isAlike = row.isCompact === usual.isCompact;
  const known = cells.filter((c) => isKnown(c) || (isAlike && letters.has(c.toLowerCase()))).length;
  if (known === cells.length || (known === width - 1 && cells.length === width)) return false;
  if (known * 2 <= cells.length || (row.isCompact && WORD.test(text))) return true;
  const isUnlike = known < width - 1 && Math.abs(row.fields.length - usual.fields.length) > 1;
  return text[0] === '#' || ADORNED.test(text) || (isUnlike && /^\p{L}{2}/u.test(text));
}

/** Whether cells come before its words. A first word with a capital and a vowel is a word. */
function beginsAsRow(row: Row, width: number, letters: Set<string>): boolean {
  const { text, cells, isCompact } = row;
  if (ADORNED.test(text) || /^\p{Lu}\p{Ll}*[aeiouy]/u.test(text)) return false;
  const isCell = (sign: string): boolean => isKnown(sign) || letters.has(sign.toLowerCase());
  const lead = (signs: readonly string[]): number => [...signs, '?'].findIndex((s) => !isCell(s));
  const isWhole = lead(Array.from(text)) === width && (letters.size > 0 || !isLetter(text[0]));
  return isWhole || (!isCompact && lead(cells) >= (text[0] === '#' ? width : Math.min(width, 2)));
}

/** Whether some cells are a spreadsheet's names for its columns. */
export function isAlphabet(cells: readonly string[]): boolean {
  return cells.length > 1 && cells.every((cell, at) => cell === String.fromCharCode(65 + at));
}

/** A typical row, and the letters in use if more rows of one shape have letters than numbers. */
function styleOf(rows: Grid): { usual: Row; letters: Set<string> } {
  const known = rows.filter(({ cells }) => cells.every(isKnown));
  const lettered = usualRows(rows.filter(couldBeLetters));
  const withLetters = lettered.filter(({ cells }) => cells.some(isLetter));
  const numbered = usualRows(known.filter(hasNumbers)).length;
  // One row with numbers may be a size line, and one word is a title.
  const isLettered = lettered.length > 1 && withLetters.length > (numbered > 1 ? numbered : 0);
  const [usual] = isLettered ? lettered : usualRows(known.length > 0 ? known : rows);
  const inUse = isLettered ? withLetters.flatMap((row) => row.cells) : [];
  return { usual, letters: new Set(inUse.map((cell) => cell.toLowerCase())) };
}

function couldBeLetters(row: Row): boolean {
  const isCell = (cell: string): boolean => isLetter(cell) || isKnown(cell);
  return !WORD.test(row.text) && !hasNumbers(row) && row.cells.every(isCell);
}

/** The rows of the commonest width, and of those the ones written in the commoner way. */
function usualRows(rows: Grid): Grid {
  const width = usualWidth(rows);
  const wide = rows.filter(({ cells }) => cells.length === width);
  const isCompact = 2 * wide.filter((row) => row.isCompact).length > wide.length;
  return wide.filter((row) => row.isCompact === isCompact);
}
