// Puzzle files as people save and type them. The form is in docs/puzzles.md.
import { GAP } from '../../../engine/board/board';
import { InputError } from '../../../engine/errors';
import { picked, readBoard } from '../../../engine/text/board-reader';
import { listOf, plural, quote } from '../../../engine/text/words';
import { checkLimits, FEWEST_ROWS, type Puzzle, SWITCHES } from './rules';
import { formatPuzzle } from './text';

/** A word processor turns two hyphens into a dash. */
const FLAG = /(?:--|[–—])(?=[a-z])/i;
const LINE_END = /\r\n?|\n/;
const COMMENT = /^\s*(?:#|\/\/)/;

/** Where a puzzle stands among the lines of a file, counted from 0. */
interface Place {
  readonly start: number;
  readonly end: number;
}

/** The text of a file that holds these puzzles. */
export function formatPuzzles(puzzles: readonly Puzzle[]): string {
  return `${puzzles.map(formatPuzzle).join('\n\n')}\n`;
}

/** The only puzzle of a file, or the one picked, counted from 1. Or throws an `InputError`. */
export function readPuzzle(text: string, pick?: number): Puzzle {
  const lines = linesOf(text);
  const { start, end } = placeOf(lines, pick);
  const flags = atLine(start, () => readFlags(lines[start]));
  if (end === start + 1) throw new InputError(`line ${start + 1}: there is no board under it`);
  // Empty lines take the place of all else, so that a refusal names the file's own line.
  const own = lines
    .slice(0, end)
    .map((line, at) => (at > start && !COMMENT.test(line) ? line : ''));
  const { board, lines: numbers } = readBoard(own.join('\n'), {});
  const faulty = board.findIndex((row) => row.some((piece) => piece < 0 || piece === GAP));
  if (faulty >= 0) {
    throw new InputError(`line ${numbers[faulty]}: a cell of a puzzle is ".", 1 to 9, * or +`);
  }
  if (board.length < FEWEST_ROWS) {
    const advice = `a puzzle has at least ${FEWEST_ROWS}, so add rows of "." under it`;
    throw new InputError(
      `line ${numbers[0]}: the board has ${plural(board.length, 'row')}; ${advice}`,
    );
  }
  const puzzle = { ...flags, board };
  atLine(start, () => checkLimits(puzzle));
  return puzzle;
}

/** A file's text with one puzzle replaced. The rest stays; comments inside the puzzle go above it. */
export function replacePuzzle(text: string, puzzle: Puzzle, pick?: number): string {
  const lines = linesOf(text);
  const { start, end } = placeOf(lines, pick);
  const comments = lines.slice(start, end).filter((line) => COMMENT.test(line));
  const replaced = [
    ...lines.slice(0, start),
    ...comments,
    ...linesOf(formatPuzzle(puzzle)),
    ...lines.slice(end),
  ];
  return replaced.join(LINE_END.exec(text)?.[0] ?? '\n');
}

function linesOf(text: string): string[] {
  return text.split(LINE_END);
}

function placeOf(lines: readonly string[], pick?: number): Place {
  const starts = [...lines.keys()].filter((at) => FLAG.test(lines[at]) && !COMMENT.test(lines[at]));
  if (starts.length === 0) {
    throw new InputError(
      'there is no puzzle in it: each begins with a line such as "--next 2,1,4"',
    );
  }
  const start = picked(starts, 'puzzle', pick);
  const next = starts.find((at) => at > start);
  const isFilled = (line: string): boolean => line.trim() !== '' && !COMMENT.test(line);
  return {
    start,
    end: start + lines.slice(start, next).findLastIndex(isFilled) + 1,
  };
}

function readFlags(line: string): Omit<Puzzle, 'board'> {
  const flags = line.toLowerCase().split(FLAG).slice(1);
  let next: number[] | undefined;
  const switches: Record<string, true> = {};
  for (const [name, ...values] of flags.map((flag) => flag.split(/[\s,;="']+/).filter(Boolean))) {
    if (name === 'next') next = values.map(readColor);
    else if (SWITCHES.some((known) => known === name) && values.length === 0) switches[name] = true;
    else {
      const known = listOf(
        ['next', ...SWITCHES].map((flag) => `--${flag}`),
        'and',
      );
      throw new InputError(
        `a puzzle has ${known}, not ${quote(['--' + name, ...values].join(' '))}`,
      );
    }
  }
  if (!next) throw new InputError('a puzzle needs a queue, as in --next 2,1,4');
  return { ...switches, next };
}

function readColor(word: string): number {
  if (/^[1-9]$/.test(word)) return Number(word);
  throw new InputError(`--next takes colours from 1 to 9, as in 2,1,4, not ${quote(word)}`);
}

function atLine<T>(index: number, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError
      ? new InputError(`line ${index + 1}: ${error.message}`)
      : error;
  }
}
