import { plural } from '../words';
import { type Grid, isEven, isFilled, type Row, usualWidth } from './rows';
import { isAlphabet } from './titles';

/** The size that the player gave, which decides where a file can be read in two ways. */
export type GivenSize = Readonly<{ rows?: number; cols?: number }>;

/** Fewer labels than this could be cells that happen to count upward. */
const LEAST_LABELS = 3;

/** Whether a table needs its blanks to be cells: it has some between cells, or is uneven without. */
export function usesBlanks(rows: Grid): boolean {
  const filled = rows.filter(isFilled);
  if (filled.some(({ cells }) => cells.includes(''))) return true;
  return isEven(filled, 'fields') && !isEven(filled, 'cells');
}

/**
 * Gives each row of a board the cells that count. Blanks that may as well be stray separators are
 * left out unless the given size asks for them, and a note says so.
 */
export function resolveBlanks(found: Grid, top: Row, size: GivenSize, notes: string[]): Row[] {
  const table = withoutLabels(found, size, notes);
  const filled = table.filter(isFilled);
  const width = usualWidth(filled, 'fields');
  const rows = table.filter((row) => isFilled(row) || row.fields.length === width);
  const isBlankCell = usesBlanks(rows);
  if (!isEven(filled, 'fields')) {
    return isBlankCell ? rows.map((row) => ({ ...row, cells: row.fields })) : filled;
  }

  // Rows of blanks under a title may be mere spacing.
  const sure = isBlankCell ? rows.slice(found[0] === top ? 0 : rows.findIndex(isFilled)) : filled;
  const kept = size.rows === rows.length ? rows : sure;
  if (size.rows === undefined && kept.length < rows.length) {
    const what = plural(rows.length - kept.length, 'row');
    notes.push(`left out ${what} of blanks; --rows ${rows.length} reads them as empty cells`);
  }
  const [from, to] = columnsOf(filled, isBlankCell, size.cols);
  if (size.cols === undefined && to - from < width) {
    const what = plural(width - (to - from), 'blank column');
    notes.push(`left out ${what} at the edge; --cols ${width} reads the blanks as empty cells`);
  }
  return kept.map((row) => ({ ...row, cells: row.fields.slice(from, to) }));
}

/** Where the columns start and end: after the tabs that indent every row, up to the last cell. */
function columnsOf(rows: Grid, isBlankCell: boolean, cols = 0): [number, number] {
  const width = rows[0].fields.length;
  const endOf = ({ fields }: Row): number => fields.findLastIndex((field) => field !== '') + 1;
  const to = Math.max(...rows.map(endOf));
  const from = isBlankCell ? 0 : Math.min(...rows.map((row) => endOf(row) - row.cells.length));
  if (cols <= to - from || cols > width) return [from, to];
  const start = Math.min(from, width - cols);
  return [start, start + cols];
}

/** Data frames and copied sheets label their rows and columns, around a blank corner. */
function withoutLabels(rows: Grid, size: GivenSize, notes: string[]): Grid {
  const [{ fields }, ...body] = rows;
  const across = fields.slice(1);
  const down = body.map((row) => row.fields[0]);
  const counts = (labels: string[]): boolean =>
    labels.length >= LEAST_LABELS &&
    /^[01]$/.test(labels[0]) &&
    labels.every((label, at) => label === String(Number(labels[0]) + at));
  const isLabelled = fields[0] === '' && (counts(across) || isAlphabet(across)) && counts(down);
  const inner = body.map((row) => ({
    ...row,
    cells: row.cells.slice(1),
    fields: row.fields.slice(1),
  }));
  if (!isLabelled || size.cols === fields.length || !inner.some(isFilled)) return rows;
  notes.push('read the first row and the first column as labels');
  return inner;
}
