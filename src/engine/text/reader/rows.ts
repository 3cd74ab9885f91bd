import { quote } from '../words';
import { faultAt, type TextLine } from './lines';

/** A line, or a bracketed group, that may be a row of a board. */
export interface Row extends TextLine {
  /** Its cells, without indentation and without the blanks at its end. */
  readonly cells: readonly string[];
  /** All of its cells, if it is a row of a table, where a blank can be an empty cell. */
  readonly fields: readonly string[];
  /** Whether nothing stands between its cells. */
  readonly isCompact: boolean;
}

/** The rows of one board. */
export type Grid = readonly Row[];

/** The gap above a row that starts another array, which no blank lines can match. */
export const NEW_ARRAY = Infinity;

const MAX_GROUPS = 20_000;

/** An optional declaration such as `int board[2][2] =`, up to the bracket that opens an array. */
const ARRAY_START = /^(?:[^=]{1,80}=\s*(?:new \w+\[\]\[\]\s*)?)?(?=[[{](?!\s*\p{L}{3,}[\s\]]))/u;

/** Cuts lines into cells. From the first array on, brackets make the rows instead of lines. */
export function findRows(lines: readonly TextLine[]): Row[] {
  const arrayAt = lines.findIndex(({ text }) => ARRAY_START.test(text.trim()));
  const rows =
    arrayAt < 0
      ? lines.map(tableRow)
      : [...lines.slice(0, arrayAt).map(tableRow), ...arrayRows(lines.slice(arrayAt))];
  return rows.filter((row) => isFilled(row) || row.fields.length > 1);
}

/** Whether a row holds more than separators. */
export function isFilled(row: Row): boolean {
  return row.cells.length > 0;
}

function tableRow(source: TextLine): Row {
  // The bars of a Markdown table part cells as commas do.
  const bare = source.text.replace(/^\| ?| ?\|$/g, '').replace(/["']/g, '');
  // Tabs at the ends can be blank cells only where tabs alone part the cells.
  const text = /[,;|]|\S \S/.test(bare) ? bare.trim() : bare.replace(/^ | $/g, '');
  const fields = text.split(/ ?[,;|\t] ?| /);
  const start = /^\s/.test(text) ? fields.findIndex((field) => field !== '') : 0;
  const cells = fields.slice(start, fields.findLastIndex((field) => field !== '') + 1);
  const row = { ...source, text: source.text.trim(), cells, fields, isCompact: false };
  // With nothing between them, each character is a cell.
  if (cells.length !== 1 || cells[0].length === 1) return row;
  const characters = Array.from(cells[0]);
  return { ...row, cells: characters, fields: characters, isCompact: true };
}

/** The innermost bracketed groups, however they are spread over lines. */
function arrayRows(lines: readonly TextLine[]): Row[] {
  const rows: Row[] = [];
  let open: TextLine | undefined;
  let isNewArray = false;
  for (const source of lines) {
    const code = source === lines[0] ? source.text.trim().replace(ARRAY_START, '') : source.text;
    let { gap } = source;
    for (const [part] of code.split('//', 1)[0].matchAll(/[[\]{}]|[^[\]{}]+/g)) {
      if (part === '[' || part === '{') {
        if (open) refuseStray(open);
        open = { line: source.line, text: '', gap: isNewArray ? NEW_ARRAY : gap };
      } else if (part === ']' || part === '}') {
        if (rows.length === MAX_GROUPS) throw faultAt(source, 'too many rows for a board');
        isNewArray = !open;
        if (open) rows.push(groupRow(open));
        [open, gap] = [undefined, 0];
      } else if (open) open = { ...open, text: `${open.text} ${part}` };
      else refuseStray({ ...source, text: part });
    }
  }
  if (open) throw faultAt(open, 'a bracket is opened and never closed');
  return rows;
}

/** In code, white space is layout, and a comma may follow the last cell. */
function groupRow(group: TextLine): Row {
  const row = tableRow({ ...group, text: group.text.trim().replace(/\s+/g, ' ') });
  return /["']{2},?$/.test(row.text) ? row : { ...row, fields: row.cells };
}

function refuseStray(stray: TextLine): void {
  if (/[^\s,;]/.test(stray.text)) {
    throw faultAt(stray, `${quote(stray.text.trim())} stands outside the rows' brackets`);
  }
}

/** The commonest of some lengths, so that the odd row out is the one blamed. */
export function usualLength(lists: readonly (readonly unknown[])[]): number {
  const counts = new Map<number, number>();
  for (const { length } of lists) counts.set(length, (counts.get(length) ?? 0) + 1);
  return [...counts].reduce((best, entry) => (entry[1] > best[1] ? entry : best))[0];
}
