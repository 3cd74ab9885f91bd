// Puzzle files as people save and type them. The form is in docs/puzzles.md.
import { GAP } from '../../../engine/board/board';
import { InputError } from '../../../engine/errors';
import { picked, readBoard } from '../../../engine/text/board-reader';
import { isKnown } from '../../../engine/text/reader/cells';
import {
  faultAt,
  findLines,
  findRows,
  isFilled,
  type TextLine,
  withoutComment,
} from '../../../engine/text/reader/rows';
import { findTitles } from '../../../engine/text/reader/titles';
import { plural } from '../../../engine/text/words';
import { hasQueue, mayBeFlags, readFlags } from './flag-lines';
import { checkLimits, FEWEST_ROWS, type Puzzle } from './rules';
import { formatPuzzle } from './text';

/** A line that is all comment. */
const COMMENT_LINE = /^\s*(?:#|\/\/)/;

/** The lines of one puzzle, without comments. */
interface Section {
  readonly flags: TextLine[];
  /** All from its flags to those of the next puzzle. */
  readonly body: TextLine[];
}

/** A puzzle, and where it stands in its file. */
export interface PlacedPuzzle extends Section {
  readonly puzzle: Puzzle;
  /** For each row, the number of its line. */
  readonly rowLines: readonly number[];
  /** A note on each guess that reading its board took. */
  readonly notes: readonly string[];
}

/** The text of a file that holds these puzzles. */
export function formatPuzzles(puzzles: readonly Puzzle[]): string {
  return `${puzzles.map(formatPuzzle).join('\n\n')}\n`;
}

/** The only puzzle of a file, or the one picked, counted from 1. Or throws an `InputError`. */
export function readPuzzle(text: string, pick?: number): Puzzle {
  return findPuzzle(text, pick).puzzle;
}

/** `readPuzzle` for a caller who needs the puzzle's lines or notes too. */
export function findPuzzle(text: string, pick?: number): PlacedPuzzle {
  const [top, ...sections] = sectionsOf(text);
  if (sections.length === 0) {
    throw new InputError(
      'there is no puzzle in it: each begins with a line such as "--next 2,1,4"',
    );
  }
  const section = picked(sections, 'puzzle', pick);
  const flags = readFlags(section.flags);
  const body = section === sections.at(-1) ? section.body : withoutNextTitle(section.body);
  if (body.length === 0) throw faultAt(section.flags[0], 'there is no board under it');
  const { board, lines: rowLines, notes: advised } = readBoard(textOf(body), { hasGaps: false });
  refuseBrokenQueue(section, rowLines[0]);
  if (section === sections[0]) refuseRowAbove(top.body, board[0].length);

  const faulty = board.findIndex((row) => row.some((piece) => piece < 0 || piece === GAP));
  if (faulty >= 0) {
    throw faultAt({ line: rowLines[faulty] }, 'a cell of a puzzle is ".", 1 to 9, * or +');
  }
  if (board.length < FEWEST_ROWS) {
    const advice = `a puzzle has at least ${FEWEST_ROWS}, so add rows of "." under it`;
    throw faultAt({ line: rowLines[0] }, `the board has ${plural(board.length, 'row')}; ${advice}`);
  }
  const puzzle = { ...flags, board };
  try {
    checkLimits(puzzle);
  } catch (error) {
    throw error instanceof InputError ? faultAt(section.flags[0], error.message) : error;
  }
  // A puzzle takes no --rows or --cols, so the advice to give them is left off.
  const notes = advised.map((note) => note.replace(/; --(?:rows|cols) .*/, ''));
  return { flags: section.flags, body, puzzle, rowLines, notes };
}

/** What stands above the first flags, and then each puzzle. */
function sectionsOf(text: string): Section[] {
  const sections: Section[] = [{ flags: [], body: [] }];
  for (const found of findLines(text).filter((line) => !COMMENT_LINE.test(line.text))) {
    const line = { ...found, text: withoutComment(found.text, false) };
    const { flags, body } = sections[sections.length - 1];
    if (!mayBeFlags(line.text)) body.push(line);
    else if (flags.length > 0 && body.length === 0) flags.push(line);
    else sections.push({ flags: [line], body: [] });
  }
  for (const [at, { flags }] of sections.entries()) {
    if (at === 0 || hasQueue(flags[0].text)) continue;
    // Switches right under one board, and apart from the next queue, may be meant for either.
    const isUnderBoard = at > 1 && flags[0].gap === 0 && flags.some(({ gap }) => gap > 0);
    if (!isUnderBoard && flags.some((line) => hasQueue(line.text))) continue;
    readFlags([...flags.filter((line) => !hasQueue(line.text)), { ...flags[0], text: '--next' }]);
    throw faultAt(flags[0], 'flags go above their board, beside a queue such as --next 2,1,4');
  }
  return sections;
}

/** Some lines, each at its own number, so that a refusal names the file's line. */
function textOf(lines: readonly TextLine[]): string {
  const breaksAbove = (at: number): number => lines[at].line - (at > 0 ? lines[at - 1].line : 1);
  return lines.map(({ text }, at) => '\n'.repeat(breaksAbove(at)) + text).join('');
}

/** A board's lines without the title and the ruler of the puzzle below. */
function withoutNextTitle(body: TextLine[]): TextLine[] {
  const isDashes = ({ text }: TextLine): boolean => /^\s*[-_]{3,}$/.test(text);
  const isHeading = ({ text, gap }: TextLine): boolean => gap > 0 && /^\p{L}{4}/u.test(text);
  // Brackets make the rows of an array, so a title cannot be among them.
  const closing = body.findLastIndex(({ text }) => /[\]}][\s,;]*$/.test(text));
  if (closing > 0 && body.slice(closing + 1).some(isHeading)) return body.slice(0, closing + 1);
  const rows = findRows(body, false).filter(isFilled);
  if (rows.length === 0) return body;
  const titles = findTitles(rows);
  const own = rows.filter((row) => !titles.has(row));
  const last = own.at(-1);
  if (!last) return [];
  if (isDashes(last) && (last.gap > own[0].gap || !isDashes(own.at(-2) ?? last))) {
    throw faultAt(last, 'these dashes may be a ruler or an empty row; remove them, or write dots');
  }
  const end = rows.find((row) => titles.has(row) && row.line > last.line)?.line ?? Infinity;
  return body.filter(({ line }) => line < end);
}

/** Colours under the queue's line may be the rest of it, rather than a count of boards or a row. */
function refuseBrokenQueue({ flags, body: [below] }: Section, firstRow: number): void {
  const isOpen = /\d ?,$/.test(flags[flags.length - 1].text) && /^[1-9][1-9, ]*$/.test(below.text);
  if (isOpen || (below.line < firstRow && /^\s*[1-9],?$/.test(below.text))) {
    throw faultAt(
      below,
      'this may be more of the queue; give it on one line, with no comma at its end',
    );
  }
}

function refuseRowAbove(lines: readonly TextLine[], width: number): void {
  const rows = findRows(
    lines.filter(({ text }) => !/[\p{L}[\]{}]{2}|^[-_]+$|[[{]/u.test(text)),
    false,
  );
  const stray = rows.find(({ cells }) => cells.length === width && cells.every(isKnown));
  if (stray) throw faultAt(stray, 'a row above the flags; move it under them, or put # before it');
}
