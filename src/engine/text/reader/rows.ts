import { InputError } from '../../errors';
import { dropFences, quote } from '../words';

/** A line with something on it. */
export interface TextLine {
  /** Its number, counted from 1. */
  readonly line: number;
  /** Its text with single spaces. Tabs stay, since they may separate blank cells. */
  readonly text: string;
  /** How many blank lines stand above it. */
  readonly gap: number;
}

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

// Room for a thousand boards of 15 by 15, and a bound on all the work that follows.
const MAX_LINES = 20_000;
const MAX_CHARACTERS = 400_000;
const TOO_MUCH = 'too much for a board: the limits are 20,000 lines and 400,000 characters';

/** The gap above a row that starts another array, which no blank lines can match. */
export const NEW_ARRAY = Infinity;

/** An optional declaration such as `int board[2][2] =`, up to the bracket that opens an array. */
const ARRAY_START =
  /^(?:[^=]{1,80}=\s*(?:new \w+\[\]\[\]\s*)?)?(?=[[{](?!\s*\p{L}{3,}(?:[\s\]]|$)))/u;

const COMMENT = /\s?(?<!:)\/\/|\s#(?![A-Z/]{3})|#\s+\S/;
const COMMENT_AMONG_GAPS = /\s?(?<!:)\/\/|\s# ?\p{Lu}?\p{Ll}{2}/u;

/** The lines that are not blank. Padding costs no memory, however much of it there is. */
export function findLines(pasted: string): TextLine[] {
  const source = dropFences(pasted).replaceAll('\x1a', ' ');
  const lines: TextLine[] = [];
  let [line, end, characters] = [1, 0, 0];
  for (const { 0: found, index } of source.matchAll(/[\S\t][^\r\n]*/g)) {
    const breaks = source.slice(end, index).replace(/\r(?=\n)|[^\r\n]+/g, '').length;
    [line, end] = [line + breaks, index + found.length];
    const words = found.split(/[^\S\t]+/, MAX_CHARACTERS);
    const text = words.join(' ').replace(/ $/, '');
    characters += text.length;
    if (lines.length === MAX_LINES || characters > MAX_CHARACTERS) throw new InputError(TOO_MUCH);
    lines.push({ line, text, gap: breaks - 1 });
  }
  return lines;
}

/** A line without the comment after its row. If `#` may be a gap, a word must follow it. */
export function withoutComment(text: string, hasGaps: boolean): string {
  const at = text.search(hasGaps ? COMMENT_AMONG_GAPS : COMMENT);
  return at > 0 && /[^\s#]/.test(text.slice(0, at)) ? text.slice(0, at) : text;
}

/** Cuts lines into cells. From the first array on, brackets make the rows instead of lines. */
export function findRows(all: readonly TextLine[], hasGaps: boolean): Row[] {
  const lines = all.map((at) => ({ ...at, text: withoutComment(at.text, hasGaps) }));
  const arrayAt = lines.findIndex(({ text }) => ARRAY_START.test(text.trim()));
  const table = arrayAt < 0 ? lines : lines.slice(0, arrayAt);
  const rows = [...table.map(tableRow), ...arrayRows(lines.slice(table.length))];
  return rows.filter((row) => isFilled(row) || row.fields.length > 1);
}

/** Whether a row holds more than separators. */
export function isFilled(row: Row): boolean {
  return row.cells.length > 0;
}

function tableRow(source: TextLine): Row {
  // The bars of a Markdown table separate cells as commas do.
  const bare = source.text.replace(/^\| ?| ?\| ?$/g, '').replace(/["']/g, '');
  // Tabs at the ends can be blank cells only where tabs alone separate the cells.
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
        if (rows.length === MAX_LINES) throw faultAt(source, 'too many rows for a board');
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

/** Which of a row's lists a width counts. */
type Counted = 'cells' | 'fields';

/** The commonest width of some rows, so that an error can blame the odd row out. */
export function usualWidth(rows: Grid, counted: Counted = 'cells'): number {
  const counts = new Map<number, number>();
  const widths = rows.map((row) => row[counted].length);
  for (const width of widths) counts.set(width, (counts.get(width) ?? 0) + 1);
  return [...counts].reduce((best, entry) => (entry[1] > best[1] ? entry : best), [0, 0])[0];
}

/** Whether some rows are all of one width. */
export function isEven(rows: Grid, counted: Counted): boolean {
  return rows.every((row) => row[counted].length === rows[0][counted].length);
}

/** An error that names its line. */
export function faultAt({ line }: Pick<TextLine, 'line'>, cause: string): InputError {
  return new InputError(`line ${line}: ${cause}`);
}
